import { inSnapshot } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';

export const checkBooksJob = jobKind({
  name: 'check-books',
  label: { zh: '核对账目与统计', en: 'Check the books' },
  timeoutSeconds: 6 * 3600,
  retries: 0,
  schedule: '30 4 * * 0',
  optIn: true,
});

/** Lists whatever in the stored figures does not add up. It can run while servers are booking. */
export const checkBooks = ({
  db,
  registry,
}: Pick<Services, 'db' | 'registry'>): Promise<string[]> =>
  inSnapshot(db, async (tx) =>
    (await Array.fromAsync(registry.checks, (check) => check(tx))).flat(),
  );

export async function requireBalancedBooks(services: Services): Promise<void> {
  const findings = await checkBooks(services);
  if (findings.length > 0) throw new Error(findings.join('\n'));
}
