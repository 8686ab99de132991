import type { Encoding, ReadOptions } from '@evcs/contract/import-options';
import type { Db } from '../../../platform/db/db.ts';
import { notFound } from '../../../platform/refusal.ts';
import { faults } from '../../../platform/sheets/faults.ts';
import { readRows } from '../../../platform/sheets/read-rows.ts';
import type { Sheet, SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { readAnswers, recallOptions } from '../answers/remember.ts';
import { findHeader, headerSearchRows } from '../columns/find-header.ts';
import type { ImportRow } from '../history/queries.ts';
import { fileKinds } from '../kinds.ts';
import { fetchFile } from './pieces.ts';

/** The first rows of each visible sheet, from which the sender confirms the columns. */
type FirstRows = SheetRow[][];

const maxSheets = 20;
const maxRowsSearched = 5000;

/** A text file on its own, and not in a zip. */
const isWholeFile = (sheet?: Sheet) => Boolean(sheet?.delimiter) && sheet?.name === null;

export const hasEncoding = (sheet: Sheet) => sheet.delimiter !== null || !sheet.isEncodingStated;

async function openingOf(path: string, encoding?: Encoding): Promise<FirstRows> {
  const sheets = new Map<Sheet, SheetRow[]>();
  let searched = 0;
  for await (const row of readRows(path, { encoding })) {
    if (row.sheet.hidden) continue;
    const rows = sheets.get(row.sheet) ?? [];
    if (rows.length < headerSearchRows) sheets.set(row.sheet, [...rows, row]);
    else if (isWholeFile(row.sheet)) break;
    if (sheets.size === maxSheets || ++searched === maxRowsSearched) break;
  }
  return [...sheets.values()];
}

/** Stores a file's first rows, and returns the options that its operator last used for such a file. */
export async function openFile(db: Db, record: ImportRow, path: string): Promise<ReadOptions> {
  const opening = await openingOf(path);
  const { headers } = bestSheet(record, opening, {}).header;
  await db
    .insertInto('importOpenings')
    .values({ importId: record.id, rows: JSON.stringify(opening) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return recallOptions(await readAnswers(db, record), headers);
}

export async function readOpening(
  db: Db,
  record: ImportRow,
  { encoding }: ReadOptions,
): Promise<FirstRows> {
  const { rows } = await db
    .selectFrom('importOpenings')
    .select('rows')
    .where('importId', '=', record.id)
    .executeTakeFirstOrThrow(notFound);
  const kept: FirstRows = JSON.parse(rows);
  const sheets = kept.flatMap(([row]) => row?.sheet ?? []);
  if (!encoding || !sheets.some(hasEncoding)) {
    // The rows of one sheet are told by their sharing its object, which JSON does not keep.
    return kept.map((own, at) => own.map((row) => ({ ...row, sheet: sheets[at] ?? row.sheet })));
  }
  await using file = await fetchFile(
    db,
    isWholeFile(sheets[0]) ? { ...record, fileBytes: 1 } : record,
  );
  return await openingOf(file.path, encoding);
}

export function bestSheet({ kind }: ImportRow, opening: FirstRows, options: ReadOptions) {
  const [best] = opening
    .flatMap((rows) => {
      const header = findHeader(fileKinds[kind], rows, options);
      return header ? [{ header, rows }] : [];
    })
    .toSorted((a, b) => b.header.score - a.header.score);
  if (!best) throw faults.empty();
  return best;
}
