import type { SheetRow } from '../../platform/sheets/sheet-row.ts';
import type { FileKind } from './field.ts';
import { isUnit, parseHeader } from './header.ts';
import type { ReadOptions } from './options.ts';
import { recogniseColumns, type Recognition } from './recognise-columns.ts';
import { doubtTitleUnits } from './title-units.ts';

/** A sheet's header is looked for among this many rows that are not blank. */
export const headerSearchRows = 30;

export interface FoundHeader extends Recognition {
  row: SheetRow;
  /** With what the rows above and below add to them. */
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
    const cells = row.cells.map((cell, column) => {
      // A header merged over two rows has its text in the upper one.
      const name = cell.trim() || rows[index - 1]?.cells[column] || '';
      const unit = hasUnitRow ? below[column]?.replaceAll(/[()（）[\]]/g, '').trim() : '';
      return unit && !parseHeader(name).note ? `${name}(${unit})` : name;
    });
    const recognised = recogniseColumns(kind, cells, options);
    return {
      ...recognised,
      doubts: [
        ...recognised.doubts,
        ...doubtTitleUnits(kind, rows.slice(0, index), recognised.columns),
      ],
      row,
      headers: cells,
      dataIndex: index + (hasUnitRow ? 2 : 1),
    };
  });
  return found.toSorted((a, b) => b.score - a.score)[0];
}

const isUnitRow = (cells: string[]) => cells.some(isUnit) && !cells.some((cell) => /\d/.test(cell));
