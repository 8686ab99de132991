import { auditRules } from '@evcs/domain/audit-findings';
import { findProvince } from '@evcs/domain/regions';
import { expect, test } from 'vitest';
import { plantedDoubts } from './planted-doubts.ts';
import { generateWorld } from './world.ts';

test.for(['2026-03-01', '2026-10-09', '2026-12-30', '2027-01-02', '2027-02-15'])(
  'a demo that is founded on %s plants a doubt for each rule, and no order number twice',
  (day) => {
    const doubts = plantedDoubts(generateWorld(findProvince('330000')!, day), 500);
    expect(doubts.map(({ rule }) => rule).toSorted()).toEqual(auditRules.toSorted());
    const numbers = doubts.flatMap(({ charges }) => charges.map(({ orderNo }) => orderNo));
    expect(new Set(numbers).size).toBe(numbers.length);
  },
);
