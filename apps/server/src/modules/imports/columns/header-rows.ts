import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { cleanCell } from '../cells/cell.ts';
import { isUnit, levelMark, parseHeader } from './header.ts';

const textsOf = ({ cells }: SheetRow) =>
  Array.from(cells, (cell?: string) => cleanCell(cell ?? ''));

/** A header has no figures or dates, though it may name WGS84 or 7kW. */
export const hasValues = ({ cells }: SheetRow) =>
  cells.some((cell) => /^[¥￥-]?\d[\d\s,./:年月日-]*$|\d{4}[-/年]\d/.test(cell.trim()));

/** A title stands alone at the row's start, or says something after a colon. */
export function isTitle(row: SheetRow): boolean {
  const texts = textsOf(row);
  const isAlone = texts.findLastIndex(Boolean) === 0;
  return isAlone || hasValues(row) || texts.some((text) => /^[^(（]*[:：]\s*\S/.test(text));
}

const isHint = (text: string) => /^[(（]?(必填|选填|非必填|required|optional)/i.test(text);

/** Whether a row can only be a further row of the header above it, whatever its words are. */
export function continuesHeader(above: SheetRow, row: SheetRow): boolean {
  if (hasValues(row)) return false;
  const [upper, lower] = [textsOf(above), textsOf(row)];
  const filled = lower.filter(Boolean);
  const isMergedDown = Object.values(row.merges ?? {}).some(({ top }) => top === above.line);
  if (isMergedDown || filled.some(isHint)) return true;
  if (filled.some(isUnit) && !/\d/.test(filled.join(''))) return true;

  // Unlike a record, a lower row leaves the first column empty or repeats it, and splits a column into parts.
  const first = upper.findIndex(Boolean);
  const isSplit = (index: number) =>
    upper[index] &&
    [upper[index], ''].includes(upper[index + 1] ?? '') &&
    lower[index] &&
    lower[index + 1];
  return (
    [upper[first], ''].includes(lower[first] ?? '') && lower.some((_, index) => isSplit(index))
  );
}

/** One header for each column, from the rows of a header. An upper text holds for all the columns beneath it. */
export function joinRows(rows: readonly SheetRow[]): string[] {
  const grid = rows.map(textsOf);
  const width = Math.max(...grid.map((texts) => texts.length));
  const paths: string[][] = [];
  for (let column = 0; column < width; column++) {
    const path: string[] = [];
    const left = paths[column - 1] ?? [];
    for (const [level, row] of rows.entries()) {
      const hasLower = (index: number) => grid.slice(level + 1).some((texts) => texts[index]);
      // Where a sheet has merged cells, they show how far a text reaches. Otherwise it reaches to the next one.
      const merge = row.merges?.[column];
      const isUnderLeft = row.merges
        ? merge !== undefined && merge.left < column
        : hasLower(column) && hasLower(column - 1) && path.every((text, at) => text === left[at]);
      path.push(
        grid[level]?.[column] || (isUnderLeft && hasLower(column) ? (left[level] ?? '') : ''),
      );
    }
    paths.push(path);
  }
  return paths.map(joinPath);
}

function joinPath(path: string[]): string {
  const [lowest = '', next, ...upper] = [...new Set(path)]
    .filter((text) => text && !isHint(text))
    .toReversed();
  if (next === undefined) return lowest;
  const unit = lowest.replaceAll(/[()（）[\]]/g, '');
  const lower = isUnit(lowest)
    ? [parseHeader(next).note ? next : `${next}(${unit})`]
    : [next, lowest];
  return [...upper.toReversed(), ...lower].join(levelMark);
}
