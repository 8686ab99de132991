import type { ReadOptions } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { dateTime } from '../cells/time.ts';
import type { FileKind } from './file-kind.ts';
import { continuesHeader, hasValues, isTitle, joinRows } from './header-rows.ts';
import { parseHeader } from './header.ts';
import { Layout } from './layout.ts';
import { recogniseColumns } from './recognise-columns.ts';

/** A sheet's header is looked for among this many rows that are not blank. */
export const headerSearchRows = 30;
const maxHeaderRows = 3;

export interface FoundHeader {
  /** Its rows, from the top. */
  rows: SheetRow[];
  /** The line of its first row. */
  line: number;
  /** One for each column, with the text of all its rows. */
  headers: string[];
  layout: Layout;
  /** How many fields its headers name: how much it looks like a header. */
  score: number;
  /** The groups of required fields of which no column gives any. */
  missing: (readonly string[])[];
  /** Why the sheet cannot be read, whatever the sender answers. */
  faults: Text[];
  /** The rows after it, among those that were searched. */
  data: SheetRow[];
}

/** The header is the first block of rows that names the most fields. The rows above it are titles. */
export function findHeader(
  kind: FileKind,
  rows: readonly SheetRow[],
  options: ReadOptions,
): FoundHeader | undefined {
  function blockOf(from: number, to: number) {
    const texts = joinRows(rows.slice(from, to));
    const headers = texts.map((text, index) => ({ ...parseHeader(text), index }));
    const fitting = recogniseColumns(kind, headers, options);
    // A column number fits any row that is long enough, so it says nothing of this one.
    const named = [...fitting].filter(
      ([name, found]) => found.length > 0 && !options.map?.[name]?.startsWith('#'),
    );
    const isGiven = (name: string) => fitting.has(name) || options.set?.[name] !== undefined;
    const missing = kind.required.filter((group) => !group.some(isGiven));
    return {
      from,
      to,
      texts,
      headers,
      fitting,
      missing,
      score: named.length,
      isTitle: rows.slice(from, to).some(isTitle),
    };
  }

  const singles = rows.map((_, at) => blockOf(at, at + 1));
  /** A row belongs with the one above it by its shape, or because it names fields itself, as a translation does. */
  const joins = rows.map((row, at) => {
    const above = rows[at - 1];
    if (!above || isTitle(above) || hasValues(row)) return false;
    return continuesHeader(above, row) || (singles[at]?.score ?? 0) >= 2;
  });
  const blocks = singles.flatMap((single, from) => {
    if (joins[from]) return [];
    let to = from + 1;
    while (joins[to] && to - from < maxHeaderRows) to++;
    return [to === from + 1 ? single : blockOf(from, to)];
  });
  const [best] = blocks.toSorted(
    (a, b) => b.score - a.score || Number(a.isTitle) - Number(b.isTitle),
  );
  const first = best && rows[best.from];
  if (!first) return undefined;

  const data = rows.slice(best.to);
  const titles = rows.slice(0, best.from).map(({ cells }) => cells.join(' '));
  // Data may reach beyond the last header, and such a column must be accounted for too.
  const width = first.sheet.delimiter ? 0 : Math.max(0, ...data.map(({ cells }) => cells.length));
  const unnamed = Array.from({ length: width }, (_, index) => ({ ...parseHeader(''), index }));
  const headers = [...best.headers, ...unnamed.slice(best.headers.length)];
  const layout = new Layout(kind, options, {
    ...best,
    sheet: first.sheet,
    headers,
    titles,
    rows: data,
  });

  const earlier = blocks.find(
    ({ missing, score, to }) => missing.length === 0 && score > 1 && to < best.from,
  );
  const earlierRow = earlier && rows[earlier.from];
  return {
    rows: rows.slice(best.from, best.to),
    line: first.line,
    headers: headers.map(({ text }) => text),
    layout,
    score: best.score,
    missing: kind.required.filter((group) => !layout.has(...group)),
    faults: [
      ...(earlierRow && !hasValues(earlierRow) ? [twoTables(earlierRow.line, first.line)] : []),
      ...headerless(layout),
    ],
    data,
  };
}

/** The rows of the earlier table would otherwise be dropped as titles. */
const twoTables = (first: number, second: number): Text => ({
  zh: `第 ${first} 行和第 ${second} 行各是一张表的表头；请把每张表放在各自的工作表或文件中`,
  en: `Lines ${first} and ${second} are each the header of a table; give each table a sheet or file of its own`,
});

/** With every column mapped by number, a file without headers would otherwise lose its first row. */
function headerless({ columns, kind }: Layout): Text[] {
  const time = columns.find(
    ({ field = '', text }) =>
      kind.fields[field]?.parse === dateTime && /^\d[\d\s/:.年月日-]{4}/.test(text),
  );
  if (!time) return [];
  return [
    {
      zh: `“${time.text}”是数据而不是表头，请在数据上方加一行表头`,
      en: `"${time.text}" is a value, not a header; add a row of headers above the data`,
    },
  ];
}
