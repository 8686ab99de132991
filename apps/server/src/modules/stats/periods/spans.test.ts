import { dayOf, hourMs } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { at } from '../../../testing/examples.ts';
import { pieceCutter, spansOf } from './spans.ts';
import { timeOf, windowOfDays } from './windows.ts';

const origin = at('2024-01-20T00:00').getTime();
const instant = fc.nat(80 * 24).map((hour) => origin + hour * hourMs);
const window = fc
  .tuple(instant, instant)
  .map(([a, b]) => ({ from: Math.min(a, b), until: Math.max(a, b) + hourMs }));

test("a window's pieces are whole rows, and count each of its hours once and no other", async () => {
  await fc.assert(
    fc.property(fc.array(window, { maxLength: 4 }), instant, (windows, now) => {
      const piecesOf = pieceCutter(windows.flatMap((one) => spansOf(one, now)));
      for (const one of windows) {
        const counts = new Map<number, number>();
        const add = ({ from, until }: typeof one, sign: number) => {
          for (let hour = from; hour < until; hour += hourMs)
            counts.set(hour, (counts.get(hour) ?? 0) + sign);
        };
        add(one, -1);
        for (const span of spansOf(one, now)) {
          for (const piece of piecesOf(span)) {
            add(piece, span.sign);
            for (const edge of piece.grain === 'hour' ? [] : [piece.from, piece.until]) {
              const day = dayOf(new Date(edge));
              expect(edge).toBe(timeOf(piece.grain === 'day' ? day : `${day.slice(0, 7)}-01`));
            }
          }
        }
        expect(new Set(counts.values())).toEqual(new Set([0]));
      }
    }),
  );
});

test('most of a month is the month less its other days', () => {
  const spans = spansOf(
    windowOfDays({ from: '2026-01-01', to: '2026-01-28' }),
    at('2026-06-01T00:00').getTime(),
  );
  expect(spans).toEqual([
    { grain: 'month', sign: 1, ...windowOfDays({ from: '2026-01-01', to: '2026-01-31' }) },
    { grain: 'day', sign: -1, ...windowOfDays({ from: '2026-01-29', to: '2026-01-31' }) },
  ]);
});
