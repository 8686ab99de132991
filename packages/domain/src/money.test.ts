import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOf, formatPrice, formatYuan, parseExactYuan, parsePrice, parseYuan } from './money.ts';

test("a feed's finer amount is rounded, and a person's refused", () => {
  expect(parseYuan('12.3450')).toBe(1235);
  expect(parseExactYuan('12.345')).toBeUndefined();
  expect(parseExactYuan('12.340')).toBe(1234);
});

test('amounts have two decimals and prices four', () => {
  expect([0, 5, -5, 83_465].map(formatYuan)).toEqual(['0.00', '0.05', '-0.05', '834.65']);
  expect(parsePrice('0.3784')).toBe(3784);
  expect(formatPrice(12_000)).toBe('1.2000');
});

test('a cost is the exact product, rounded as a written amount is', async () => {
  expect(costOf(16_400, 9014)).toBe(1478);
  await fc.assert(
    fc.property(fc.nat(), fc.nat(100_000), (wh, price) => {
      expect(costOf(wh, price)).toBe(parseYuan(`${BigInt(wh) * BigInt(price)}e-7`));
    }),
    { seed: 1 },
  );
});
