import * as z from 'zod';
import type { Db } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { checkBooks } from './check-books.ts';

export const checkBooksJob = jobKind({
  name: 'check-books',
  label: { zh: '核对账目与统计', en: 'Check the books' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 6 * 3600,
  retries: 0,
  schedule: '30 4 * * 0',
  optIn: true,
});

export async function requireBalancedBooks(db: Db): Promise<void> {
  const findings = await checkBooks(db);
  if (findings.length > 0) throw new Error(findings.join('\n'));
}
