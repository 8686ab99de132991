import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import type { ReadOptions } from '../options.ts';
import type { FileKind } from './field.ts';
import {
  doubtEarlierTable,
  doubtHeaderless,
  doubtSplitColumns,
  doubtTitleUnits,
  hasDigits,
  namesParts,
} from './header-doubts.ts';
import { isUnit, parseHeader } from './header.ts';
import { recogniseColumns, type Recognition } from './recognise-columns.ts';

/** A sheet's header is looked for among this many rows that are not blank. */
export const headerSearchRows = 30;

export interface FoundHeader extends Recognition {
  row: SheetRow;
  /** The headers, combined with the text of the rows above and below them. */
  headers: string[];
  /** Where the data starts among the rows that were searched. */
  dataIndex: number;
}

/** The header is the first of the rows that name the most fields; titles above it are dropped. */
export function findHeader(
  kind: FileKind,
  rows: readonly SheetRow[],
  options: ReadOptions,
): FoundHeader | undefined {
  const found = rows.map((row, index) => {
    const below = rows[index + 1]?.cells ?? [];
    const hasUnitRow = isUnitRow(below);
    const hasParts = namesParts(row.cells, below);
    const width = Math.max(row.cells.length, hasParts ? below.length : 0);
    const cells = Array.from({ length: width }, (_, column) => {
      // A header merged over two rows has its text in the upper one.
      const name = row.cells[column]?.trim() || rows[index - 1]?.cells[column] || '';
      const unit = hasUnitRow ? below[column]?.replaceAll(/[()（）[\]]/g, '').trim() : '';
      return unit && !parseHeader(name).note ? `${name}(${unit})` : name;
    });
    const recognised = recogniseColumns(kind, cells, options);
    return {
      ...recognised,
      doubts: [
        ...recognised.doubts,
        ...doubtHeaderless(kind, recognised.columns),
        ...doubtTitleUnits(kind, rows.slice(0, index), recognised.columns),
        ...(hasParts
          ? doubtSplitColumns(kind, recognised.columns, options, [row.cells, below])
          : []),
      ],
      row,
      headers: cells,
      dataIndex: index + (hasUnitRow || hasParts ? 2 : 1),
    };
  });
  const [best] = found.toSorted((a, b) => b.score - a.score);
  return best && { ...best, doubts: [...best.doubts, ...doubtEarlierTable(found, best)] };
}

const isUnitRow = (cells: string[]) => cells.some(isUnit) && !hasDigits(cells);
