import type { Language, Text } from '@evcs/domain/text';
import type { Db } from '../../../platform/db/db.ts';
import type { Table } from '../../../platform/export/sheet.ts';
import { notFound } from '../../../platform/refusal.ts';
import type { ImportRow } from '../history/queries.ts';
import { describeProblem } from '../problem.ts';
import type { TableRow } from '../rows/table-row.ts';
import { onScreen } from '../screen-wording.ts';
import { cellsAsShown } from './cells-as-shown.ts';

interface RefusedRow {
  cells: string[];
  reasons: Text[];
}

const rowsPerChunk = 500;
const title = { zh: '拒收的行', en: 'Refused rows' };
const reasonHeader = { zh: '拒收原因', en: 'Why it was refused' };

/** Collects the rows that one reading of a file refuses, in place of those of the reading before. */
export async function collectRefusals(db: Db, { id: importId }: ImportRow) {
  await db.deleteFrom('importRefusals').where('importId', '=', importId).execute();
  let headers: string[] = [];
  let rows: RefusedRow[] = [];
  async function flush() {
    if (rows.length === 0) return;
    const chunk = { importId, headers: JSON.stringify(headers), rows: JSON.stringify(rows) };
    rows = [];
    await db.insertInto('importRefusals').values(chunk).execute();
  }
  async function add({ header, source, problems }: TableRow) {
    if (header.headers !== headers || rows.length === rowsPerChunk) await flush();
    headers = header.headers;
    rows.push({
      cells: cellsAsShown(header, source),
      reasons: problems.map(describeProblem),
    });
  }
  return { add, flush };
}

/**
 * The refused rows are written under the file's own headers, so that the same options can read them again.
 * The reason is the last column.
 */
export async function refusedTables(
  db: Db,
  { id }: ImportRow,
  language: Language,
): Promise<Table[]> {
  const chunks = await db
    .selectFrom('importRefusals')
    .select(['id', 'headers'])
    .where('importId', '=', id)
    .orderBy('id')
    .execute();
  if (chunks.length === 0) throw notFound();

  async function* batchesOf(ids: number[], width: number) {
    for (const chunkId of ids) {
      const chunk = await db
        .selectFrom('importRefusals')
        .select('rows')
        .where('id', '=', chunkId)
        .executeTakeFirstOrThrow();
      const rows: RefusedRow[] = JSON.parse(chunk.rows);
      yield rows.map(({ cells, reasons }) => [
        ...Array.from({ length: width }, (_, index) => cells[index] || null),
        reasons.map((reason) => onScreen(reason, language)).join('; '),
        ...cells.slice(width),
      ]);
    }
  }
  return [...Map.groupBy(chunks, ({ headers }) => headers)].map(([json, alike], index) => {
    const given: string[] = JSON.parse(json);
    // A mended workbook that is refused again gets a fresh reason, not a second column.
    const headers = Object.values(reasonHeader).includes(given.at(-1) ?? '')
      ? given.slice(0, -1)
      : given;
    return {
      title: index === 0 ? title[language] : `${title[language]} ${index + 1}`,
      columns: [...headers, reasonHeader[language]].map((header) => ({ header, kind: 'text' })),
      batches: batchesOf(
        alike.map((chunk) => chunk.id),
        headers.length,
      ),
    };
  });
}
