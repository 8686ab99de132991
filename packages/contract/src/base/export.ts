import * as z from 'zod';
import type { Endpoint } from './endpoint.ts';

export const exportTypes = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;
export type ExportFormat = keyof typeof exportTypes;

export const exportOptions = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });

/** Declares a list's export, which has the list's filters and permission and returns all its rows. */
export function exportOf({ path, access, audiences, input }: Endpoint): Endpoint {
  const { page: _page, pageSize: _pageSize, ...filters } = input.shape;
  return {
    method: 'GET',
    path: `${path}/export`,
    summary: `All the rows of ${path}, as a file`,
    access,
    audiences,
    input: z.object({ ...filters, ...exportOptions.shape }),
    output: z.unknown(),
    streams: Object.values(exportTypes),
  };
}
