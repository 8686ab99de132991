import type { OutputOf } from '@evcs/contract/endpoint';
import { exportOf, exportOptions } from '@evcs/contract/export';
import type { Page } from '@evcs/contract/list';
import type * as z from 'zod';
import { type Listing, readPage } from '../../platform/db/paging.ts';
import { readAll } from '../../platform/db/read-all.ts';
import { inSnapshot } from '../../platform/db/transact.ts';
import { download, tableOf } from '../../platform/export/download.ts';
import type { Sheet } from '../../platform/export/sheet.ts';
import { freeTextMasker } from '../../platform/free-text.ts';
import { parseInput } from '../../platform/refusal.ts';
import { type ApiRoute, authorize, type Call, type SignedInEndpoint } from './route.ts';

type ListEndpoint = SignedInEndpoint & {
  input: z.ZodType<{ page: number; pageSize: number; sort?: string }>;
  output: z.ZodType<Page<unknown>>;
};

type ItemOf<Declared extends ListEndpoint> =
  OutputOf<Declared> extends Page<infer Item> ? Item : never;

interface ListDefinition<Declared extends ListEndpoint, Row, Sort extends string> {
  listing: (
    call: Call<Declared>,
  ) => Listing<Row, ItemOf<Declared>, Sort> | Promise<Listing<Row, ItemOf<Declared>, Sort>>;
  sheet: Sheet<ItemOf<Declared>>;
  /** What follows the sheet's title in the file's name. By default, today. */
  fileSubject?: (call: Call<Declared>) => Promise<string>;
  /** Runs first, and outside the snapshot, so it may wait for a job. */
  prepare?: (call: Call<Declared>, purpose: 'page' | 'export') => Promise<void>;
  /** Adds fields beside the page, such as totals. They are read in the same snapshot as the page. */
  extras?: (
    call: Call<Declared>,
    page: Page<unknown>,
  ) => Promise<Omit<OutputOf<Declared>, keyof Page<unknown>>>;
}

/** A list's two routes: its pages, and its export. */
export function listRoutes<Declared extends ListEndpoint, Row, Sort extends string>(
  endpoint: Declared,
  { listing, sheet, prepare, extras, fileSubject }: ListDefinition<Declared, Row, Sort>,
): ApiRoute[] {
  const mask = freeTextMasker(endpoint.output);
  return [
    {
      endpoint,
      async answer(context) {
        const call = await authorize(endpoint, context);
        await prepare?.(call, 'page');
        return inSnapshot(call.db, async (db) => {
          const page = await readPage(db, await listing({ ...call, db }), call.input);
          return { ...page, ...(await extras?.({ ...call, db }, page)) };
        });
      },
    },
    {
      endpoint: exportOf(endpoint),
      async answer(context) {
        const call = await authorize(endpoint, context);
        const { format } = parseInput(exportOptions, context.input);
        await prepare?.(call, 'export');
        const found = await listing(call);
        const present = (row: Row) => mask(found.present(row));
        const items = readAll(call.db, { ...found, present }, call.input.sort);
        return download(
          tableOf(sheet, items, call.language),
          format,
          (await fileSubject?.(call)) ?? call.now(),
        );
      },
    },
  ];
}
