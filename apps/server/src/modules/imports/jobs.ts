import * as z from 'zod';
import { jobKind } from '../../platform/jobs/job-kind.ts';

export const importJob = jobKind({
  name: 'import-file',
  label: { zh: '处理导入文件', en: 'Work on an import' },
  group: 'import',
  data: z.object({ operatorId: z.string(), id: z.int(), turn: z.int() }),
  timeoutSeconds: 1800,
  retries: 3,
});

export const tidyImportsJob = jobKind({
  name: 'tidy-imports',
  label: { zh: '清理过期的导入文件', en: 'Purge old import files' },
  timeoutSeconds: 600,
  retries: 1,
  schedule: '25 * * * *',
});
