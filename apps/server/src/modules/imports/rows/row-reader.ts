import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import type { CellFormat } from '../cells/cell.ts';
import { hasChinese } from '../cells/garbled.ts';
import type { Field, FileKind } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import type { ReadOptions } from '../options.ts';
import { cutWatcher } from './cut-off.ts';
import { withMergedText } from './merged-cells.ts';
import { notDataFinder } from './not-data.ts';
import { type Source, TableRow } from './table-row.ts';

/** Reads the rows under one header. A row that is not data gives undefined. */
export function rowReader(
  kind: FileKind,
  header: FoundHeader,
  options: ReadOptions,
  onRow: (row: TableRow) => void,
) {
  const sources = sourcesOf(kind, header, options);
  const names = header.row.cells;
  const width = Math.max(filledWidth(names), ...header.columns.map((column) => column.index + 1));
  const watchForCut = cutWatcher();
  const isNotData = notDataFinder(header);

  return (row: SheetRow): TableRow | undefined => {
    const { cells, sheet } = row;
    if (isNotData(row)) return undefined;
    // In a text file a stray or lost delimiter moves every later value to the wrong column.
    const isShifted =
      sheet.delimiter && (cells.length < width || filledWidth(cells) > names.length);
    const filled = row.merges ? { ...row, cells: withMergedText(kind, header, row) } : row;
    const tableRow = new TableRow(filled, header, isShifted ? new Map() : sources);
    if (isShifted) {
      tableRow.reject({
        zh: `有 ${cells.length} 列，而表头有 ${names.length} 列；可能是行不完整，或含分隔符的值没有加引号`,
        en: `has ${cells.length} cells, and the header ${names.length}; the row is cut off, or a value with a delimiter in it lacks quotes`,
      });
    } else if (sheet.delimiter) watchForCut(tableRow);
    onRow(tableRow);
    return tableRow;
  };
}

function sourcesOf({ fields }: FileKind, { row, columns }: FoundHeader, options: ReadOptions) {
  const { serialEpoch, isEncodingStated } = row.sheet;
  // Chinese headers are recognised only in the right encoding.
  const isEncodingSure = isEncodingStated || columns.some(({ header }) => hasChinese(header));
  const format: CellFormat = {
    serialEpoch,
    dateOrder: options.dateOrder,
    decimalMark: options.decimalMark ?? 'point',
  };
  const sources = new Map<Field, Source>();
  for (const [name, field] of Object.entries(fields)) {
    const column = columns.find((candidate) => candidate.field === name);
    const constant = options.set?.[name];
    if (!column && constant === undefined) continue;
    sources.set(field, {
      name,
      column,
      constant,
      format: { ...format, unit: column?.unit },
      isEncodingSure: isEncodingSure || !column,
    });
  }
  return sources;
}

const filledWidth = (cells: string[]) => cells.findLastIndex((cell) => cell !== '') + 1;
