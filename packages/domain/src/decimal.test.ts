import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDecimal, parseDecimal, parseExactDecimal } from './decimal.ts';

test.each([
  ['1.005', 101],
  ['1.00499999999999999999', 100],
  ['0.30000000000000004', 30],
  ['-1.005', -101],
  ['-0.001', 0],
  ['+.5', 50],
  ['5.', 500],
  [' 007\t', 700],
  ['1,234,567.8', 123_456_780],
  ['１２．５', 1250],
  ['5E-3', 1],
  ['1.2e+3', 120_000],
  ['90071992547409.91', Number.MAX_SAFE_INTEGER],
])('%j is %d hundredths', (text, units) => {
  expect(parseDecimal(text, 2)).toBe(units);
});

test.each(['', '.', '-', 'e5', '1,5', '0,125', '1 2', '1.2.3', '0x10', 'NaN', '10²', '1e99'])(
  '%j is refused',
  (text) => {
    expect(parseDecimal(text, 2)).toBeUndefined();
  },
);

test('what is formatted reads back the same', async () => {
  await fc.assert(
    fc.property(fc.maxSafeInteger(), fc.nat(6), (units, places) => {
      expect(parseExactDecimal(formatDecimal(units, places), places)).toBe(units);
    }),
    { seed: 1 },
  );
});

test('the first dropped digit alone decides the rounding', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.stringMatching(/^\d{1,20}$/), (units, dropped) => {
      const text = formatDecimal(units, 3) + dropped;
      expect(parseDecimal(text, 3)).toBe(dropped >= '5' ? units + 1 : units);
      expect(parseExactDecimal(text, 3)).toBe(/[1-9]/.test(dropped) ? undefined : units);
    }),
    { seed: 2 },
  );
});

test('a fraction of a unit is never formatted', () => {
  expect(() => formatDecimal(0.5, 2)).toThrow(RangeError);
});
