import { tidyImports } from '../../modules/imports/history/tidy-imports.ts';
import { importJob, tidyImportsJob } from '../../modules/imports/jobs.ts';
import { workOnImport } from '../../workflows/imports/import-job.ts';
import { worker } from './worker.ts';

export const importWorkers = [
  worker(importJob, ({ data, signal, ...services }) => workOnImport(services, data, signal)),
  worker(tidyImportsJob, tidyImports),
];
