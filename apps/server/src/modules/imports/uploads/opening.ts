import type { Encoding, ImportOptions } from '@evcs/contract/imports';
import type { Db } from '../../../platform/db/db.ts';
import { notFound } from '../../../platform/refusal.ts';
import { faults } from '../../../platform/sheets/faults.ts';
import { readRows } from '../../../platform/sheets/read-rows.ts';
import type { Sheet, SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { cleanCell } from '../cells/cell.ts';
import { findHeader, headerSearchRows } from '../columns/find-header.ts';
import type { ImportRow } from '../history/queries.ts';
import { fileKinds } from '../kinds.ts';
import { fetchFile } from './pieces.ts';

/** The first rows of each visible sheet, from which the sender confirms the columns. */
type FirstRows = SheetRow[][];

const maxSheets = 20;
const maxRowsSearched = 5000;
const importsRemembered = 20;

async function openingOf(path: string, encoding?: Encoding): Promise<FirstRows> {
  const sheets = new Map<Sheet, SheetRow[]>();
  let searched = 0;
  for await (const row of readRows(path, { encoding })) {
    if (row.sheet.hidden) continue;
    const rows = sheets.get(row.sheet) ?? [];
    if (rows.length < headerSearchRows) sheets.set(row.sheet, [...rows, row]);
    else if (row.sheet.delimiter) break;
    if (sheets.size === maxSheets || ++searched === maxRowsSearched) break;
  }
  return [...sheets.values()];
}

/** Stores a file's first rows, and returns the options that its operator last used for such a file. */
export async function openFile(db: Db, record: ImportRow, path: string) {
  const opening = await openingOf(path);
  const { headers } = bestSheet(record, opening, {}).header;
  await db
    .insertInto('importOpenings')
    .values({ importId: record.id, rows: JSON.stringify(opening) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const names = headers.map(cleanCell);
  return { headers: { names }, options: await recallOptions(db, record, names) };
}

export async function readOpening(
  db: Db,
  record: ImportRow,
  { encoding }: ImportOptions,
): Promise<FirstRows> {
  const { rows } = await db
    .selectFrom('importOpenings')
    .select('rows')
    .where('importId', '=', record.id)
    .executeTakeFirstOrThrow(notFound);
  const kept: FirstRows = JSON.parse(rows);
  if (!encoding || !kept[0]?.[0]?.sheet.delimiter) return kept;
  await using firstPiece = await fetchFile(db, { ...record, fileBytes: 1 });
  return await openingOf(firstPiece.path, encoding);
}

export function bestSheet({ kind }: ImportRow, opening: FirstRows, options: ImportOptions) {
  const [best] = opening
    .flatMap((rows) => {
      const header = findHeader(fileKinds[kind], rows, options);
      return header ? [{ header, rows: rows.slice(header.dataIndex) }] : [];
    })
    .toSorted((a, b) => b.header.score - a.header.score);
  if (!best) throw faults.empty();
  return best;
}

/**
 * Options are recalled only for the same headers, because a fixed value or a unit from another layout
 * would silently misread this file.
 */
async function recallOptions(
  db: Db,
  { operatorId, kind }: ImportRow,
  names: string[],
): Promise<ImportOptions> {
  const earlier = await db
    .selectFrom('imports')
    .select(['options', 'headers'])
    .where('operatorId', '=', operatorId)
    .where('kind', '=', kind)
    .where('state', 'in', ['checked', 'storing', 'done', 'stopped', 'withdrawn'])
    .orderBy('id', 'desc')
    .limit(importsRemembered)
    .execute();
  const alike = earlier.find(({ headers }) =>
    headers?.names.every((name, at) => names[at] === name),
  );
  // The encoding is not recalled, because the same headers say nothing of how the next file was saved.
  if (alike) return { ...alike.options, encoding: undefined };
  const mapped = Object.entries(earlier[0]?.options.map ?? {});
  return {
    map: Object.fromEntries(mapped.filter(([, header]) => header && names.includes(header))),
  };
}
