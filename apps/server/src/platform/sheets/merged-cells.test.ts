import { expect, test } from 'vitest';
import { type MergedRange, rangeFinder } from './merged-cells.ts';

test('finds each range once, wherever a chunk ends', () => {
  const xml = Buffer.from(
    '<mergeCells count="2"><mergeCell ref="A2:A15"/><x:mergeCell ref="Z3:AB4"/></mergeCells>',
  );
  for (let end = 0; end < xml.length; end++) {
    const found: MergedRange[] = [];
    const see = rangeFinder((range) => found.push(range));
    see(xml.subarray(0, end));
    see(xml.subarray(end));
    expect(found).toEqual([
      { top: 2, bottom: 15, left: 0, right: 0 },
      { top: 3, bottom: 4, left: 25, right: 27 },
    ]);
  }
});
