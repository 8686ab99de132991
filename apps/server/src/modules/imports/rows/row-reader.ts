import { Refusal } from '../../../platform/refusal.ts';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { cleanCell, isUnknown } from '../cells/cell.ts';
import { hasChinese } from '../cells/garbled.ts';
import type { Field } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import { describeProblem } from '../problem.ts';
import { cutWatcher } from './cut-off.ts';
import { withMergedText } from './merged-cells.ts';
import { type Source, TableRow } from './table-row.ts';

const anotherTable = {
  zh: '是另一张表的表头，其列与上面的不同；请把每张表放在各自的工作表或文件中',
  en: 'is the header of another table, with other columns than the one above; give each table a sheet or file of its own',
};

const filledWidth = (cells: string[]) => cells.findLastIndex((cell) => cell !== '') + 1;

/** Reads the rows under one header. */
export function rowReader(header: FoundHeader) {
  const { layout, rows: headerRows, headers } = header;
  const sources = sourcesOf(header);
  const read = layout.read().map(([, { index }]) => index);
  const width = Math.max(filledWidth(headers), ...read.map((index) => index + 1));
  const textAt = (cells: string[], index: number) => cleanCell(cells[index] ?? '');
  const names = new Set(
    headerRows.flatMap(({ cells }) => read.map((index) => textAt(cells, index))),
  );
  names.delete('');
  const watchForCut = cutWatcher();

  return {
    rowOf: (row: SheetRow) =>
      new TableRow(
        row.merges ? { ...row, cells: withMergedText(header, row) } : row,
        header,
        sources,
      ),

    /** Whether a row says nothing, or only repeats the header. Another table's header refuses the file. */
    isFiller({ cells, sheet, line }: SheetRow): boolean {
      const named = cells.filter((cell) => names.has(cell.trim()));
      if (named.length === 0) return cells.every((cell) => isUnknown(cell.trim()));
      const repeats = (given: SheetRow) =>
        read.every((index) => textAt(cells, index) === textAt(given.cells, index));
      if (headerRows.some(repeats)) return true;
      // A record may hold a lower header's words, such as 直流, but has figures too.
      if (new Set(named).size < 2 || (headerRows.length > 1 && /\d/.test(cells.join(''))))
        return false;
      throw new Refusal(400, describeProblem({ sheet: sheet.name, line, cause: anotherTable }));
    },

    /** In a text file, a stray or lost delimiter moves every later value to the wrong column. */
    checkShape(row: TableRow): void {
      const { cells, sheet } = row.source;
      if (!sheet.delimiter) return;
      if (cells.length >= width && filledWidth(cells) <= headers.length) return watchForCut(row);
      row.reject({
        zh: `有 ${cells.length} 列，而表头有 ${headers.length} 列；可能是行不完整，或含分隔符的值没有加引号`,
        en: `has ${cells.length} cells, and the header ${headers.length}; the row is cut off, or a value with a delimiter in it lacks quotes`,
      });
    },
  };
}

function sourcesOf({ layout }: FoundHeader) {
  // Chinese headers are recognised only in the right encoding.
  const isEncodingSure =
    layout.sheet.isEncodingStated || layout.read().some(([, { text }]) => hasChinese(text));
  const sources = new Map<Field, Source>();
  for (const [name, field] of Object.entries(layout.kind.fields)) {
    const [column, constant] = [layout.columnOf(name), layout.options.set?.[name]];
    if (!column && constant === undefined) continue;
    sources.set(field, {
      name,
      slot: sources.size,
      column,
      constant,
      format: layout.formatOf(name),
      isEncodingSure: isEncodingSure || !column,
    });
  }
  return sources;
}
