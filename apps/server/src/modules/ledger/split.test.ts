import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitRefund, splitWithdrawal } from './split.ts';

const fen = fc.oneof(fc.nat(9), fc.nat(100_000_000));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test('refunds in any parts return exactly what was paid, and withdraw exactly what was awarded', async () => {
  const property = fc.property(
    fen,
    fen,
    fc.array(fen),
    fc.array(fen),
    (spare, subsidyFen, awards, parts) => {
      let held = awards;
      let paid = { platformFen: spare + sum(held), subsidyFen };
      for (const part of [...parts, Infinity]) {
        const refundFen = Math.min(part, paid.platformFen + paid.subsidyFen);
        const back = splitRefund(refundFen, paid);
        const shares = splitWithdrawal(refundFen, paid, held);
        held = held.map((award, index) => award - shares[index]!);
        paid = {
          platformFen: paid.platformFen - back.platformFen,
          subsidyFen: paid.subsidyFen - back.subsidyFen,
        };
        expect(back.platformFen + back.subsidyFen).toBe(refundFen);
        expect(
          Math.min(...Object.values(back), ...Object.values(paid), ...shares, ...held),
        ).toBeGreaterThanOrEqual(0);
        expect(sum(held)).toBeLessThanOrEqual(paid.platformFen);
      }
      expect(paid).toEqual({ platformFen: 0, subsidyFen: 0 });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
