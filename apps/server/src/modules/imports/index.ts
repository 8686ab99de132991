import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { answerRoutes } from './answers/routes.ts';
import { tidyImports } from './history/tidy-imports.ts';
import { importJob, tidyImportsJob } from './jobs.ts';
import { importRoutes } from './routes.ts';
import { workOnImport } from './run/import-job.ts';
import { importTables } from './tables.ts';

/** Stations and orders from spreadsheets. */
export const importsModule = defineModule({
  routes: [...importRoutes, ...answerRoutes],
  tables: importTables,
  jobs: [
    worker(importJob, ({ data, signal, ...services }) => workOnImport(services, data, signal)),
    worker(tidyImportsJob, tidyImports),
  ],
});

export type { ImportProgress, ImportRequest } from './check-file.ts';
export { orderFields } from './columns/order-fields.ts';
export { stationFields } from './columns/station-fields.ts';
export { describeProblem, type Problem } from './problem.ts';
export { describeQuestion } from './questions/question.ts';
export type { ImportReport } from './report.ts';
export { importLocalFile } from './run/import-file.ts';
export { energy, type Measure, money } from './cells/number.ts';
export { fold } from './cells/cell.ts';
export { identifier, identifierOf, textOf } from './cells/text.ts';
export type { TableRow } from './rows/table-row.ts';
export { dateTime } from './cells/time.ts';
export { field, type Field, measured } from './columns/field.ts';
export { stationColumns, stationFinder } from './short-tables/find-station.ts';
export { tableImportRoutes } from './short-tables/routes.ts';
export { askAboutFigures, shortTable } from './short-tables/short-table.ts';
