import type { Merge } from './sheet-row.ts';

/** Columns count from 0, as a row's cells do, and lines from 1. */
export interface MergedRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A range may reach to the sheet's edge, far beyond any table. */
const maxWidth = 256;
const mergeTag = /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)["']/g;
const longestTag = 200;

const columnOf = (letters: string) =>
  letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** Takes a sheet's XML chunk by chunk. The ranges follow the rows there, so they need a pass of their own. */
export function rangeFinder(onRange: (range: MergedRange) => void) {
  let rest = '';
  return (chunk: Buffer): void => {
    const xml = rest + chunk.toString('latin1');
    let restFrom = xml.length - longestTag;
    for (const { 0: tag, 1: left = '', 2: top, 3: right = '', 4: bottom, index } of xml.matchAll(
      mergeTag,
    )) {
      onRange({
        top: Number(top),
        bottom: Number(bottom),
        left: columnOf(left),
        right: columnOf(right),
      });
      restFrom = Math.max(restFrom, index + tag.length);
    }
    rest = xml.slice(Math.max(0, restFrom));
  };
}

/** Gives a function that takes a sheet's rows in order, and returns each row's merged cells by column. */
export function mergeFollower(ranges: readonly MergedRange[]) {
  const waiting = ranges.toSorted((a, b) => b.top - a.top);
  const open = new Map<number, Merge>();
  return (line: number, cells: readonly string[]): Record<number, Merge> | undefined => {
    for (let next = waiting.at(-1); next && next.top <= line; next = waiting.at(-1)) {
      const { top, bottom, left, right } = next;
      waiting.pop();
      for (let column = left; column <= Math.min(right, maxWidth); column++) {
        const text = top === line && column === left ? (cells[left] ?? '') : '';
        open.set(column, { top, bottom, left, text });
      }
    }
    for (const [column, { bottom }] of open) if (bottom < line) open.delete(column);
    return open.size > 0 ? Object.fromEntries(open) : undefined;
  };
}
