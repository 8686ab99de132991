/** A short table that belongs to one record or screen, such as inspection marks, read by the one importer. */
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOptions, exportTypes } from './base/export.ts';
import { recordId } from './base/fields.ts';
import { columnOutcome, fileTotal, importQuestion, leftOutRow } from './import-account.ts';
import { readOptions } from './import-options.ts';

export const maxTableRows = 100_000;

export const tableReading = z.object({
  questions: z.array(importQuestion).describe('Answer them in `options`, and check again'),
  records: z.int().describe('The good rows'),
  rejected: z.int(),
  problems: z.array(z.string()).describe('Why the first 100 rejected rows are'),
  columns: z.array(columnOutcome),
  leftOutRows: z.array(leftOutRow).describe('The first 100 totals and notes'),
  leftOutSheets: z.array(z.string()),
  fileTotals: z.array(fileTotal),
  first: z.array(z.string()).describe('The first records, in words'),
});
export type TableReading = z.output<typeof tableReading>;

const tableFile = {
  file: recordId.describe('From `POST /attachments`, with `isTable`'),
  options: readOptions.default({}),
};

/** Declares the three calls under `path`. `where` are the inputs that say what the table belongs to. */
export function tableImport<Where extends z.ZodRawShape>(
  path: string,
  { name, action, access }: { name: Text; action: Text; access: Permission },
  where: Where,
) {
  const input = z.object({ ...where, ...tableFile });
  return {
    name,
    check: endpoint({
      method: 'POST',
      path: `${path}/check`,
      summary: `Read a file of ${name.en.toLowerCase()}, and store nothing`,
      access,
      input,
      output: tableReading,
    }),
    run: endpoint({
      method: 'POST',
      path: `${path}/import`,
      summary: 'Store all of such a file. A question or a bad row refuses it whole',
      action,
      access,
      input,
      output: z.object({ records: z.int() }),
    }),
    template: endpoint({
      method: 'GET',
      path: `${path}/template`,
      summary: 'An empty file with the right headers',
      access,
      input: exportOptions,
      output: z.unknown(),
      streams: Object.values(exportTypes),
    }),
  };
}

export type TableImport<Where extends z.ZodRawShape = {}> = ReturnType<typeof tableImport<Where>>;
