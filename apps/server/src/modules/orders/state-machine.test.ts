import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, operatorId } from '../../testing/examples.ts';
import { judgeReports } from './progress/judge-reports.ts';
import type { OrderReport, ProgressReport } from './progress/report.ts';
import { afterReport, newOrder } from './state-machine.ts';

const orderNo = 'A';
const now = at('2026-06-15T12:00');
const minute = (count: number) => new Date(at('2026-06-15T01:00').getTime() + count * 60_000);
const fresh = newOrder(orderNo, { operatorId, source: 'feed' });
const after = (...reports: OrderReport[]) =>
  reports.reduce((order, report) => afterReport(order, report, now), fresh);
const progress = (count: number, fields: Partial<ProgressReport> = {}): ProgressReport => ({
  kind: 'progress',
  orderNo,
  stage: 2,
  startedAt: minute(0),
  sampledAt: minute(count),
  energyWh: count * 100,
  soc: 20 + count / 10,
  voltageA: 400,
  currentA: 100,
  ...fields,
});

test('no report lowers the status or the energy', async () => {
  const maybe = (min: number, max: number) =>
    fc.option(fc.integer({ min, max }), { nil: undefined });
  const reports = fc.array(
    fc.oneof(
      fc
        .tuple(fc.nat(600), maybe(0, 7), maybe(-5, 9000))
        .map(([count, stage, energyWh]) => progress(count, { stage, energyWh })),
      fc
        .tuple(maybe(0, 7), fc.boolean())
        .map(([stage, ok]): OrderReport => ({ kind: 'stop', orderNo, stage, ok })),
      maybe(0, 3).map((stage): OrderReport => ({ kind: 'start', orderNo, stage })),
    ),
  );
  await fc.assert(
    fc.property(reports, (sent) => {
      let order = fresh;
      for (const report of sent) {
        const next = afterReport(order, report, now);
        expect(next.status).toBeGreaterThanOrEqual(order.status);
        expect(next.status).toBeLessThanOrEqual(4);
        expect(next.energyWh ?? 0).toBeGreaterThanOrEqual(order.energyWh ?? 0);
        order = next;
      }
    }),
    { seed: 6 },
  );
});

test('progress without energy leaves the energy as it was, known or not', () => {
  expect(after(progress(5, { energyWh: undefined }))).toMatchObject({ status: 2, energyWh: null });
  expect(after(progress(5), progress(10, { energyWh: undefined }))).toMatchObject({
    energyWh: 500,
    soc: 21,
  });
});

test('late progress keeps the newer readings, and a drifting start the first', () => {
  expect(after(progress(10), progress(5, { startedAt: minute(1) }))).toEqual(after(progress(10)));
});

test('the unknown stage changes nothing', () => {
  expect(after(progress(5), progress(10, { stage: 5 }))).toEqual(after(progress(5)));
});

test('a start that ended at once is refused, and nothing reopens it', () => {
  const ended: OrderReport = { kind: 'start', orderNo, stage: 4 };
  expect(after(ended, progress(5))).toMatchObject({ status: -1, closedAt: null });
  expect(after(progress(5), ended).status).toBe(4);
});

test('a failed stop leaves it charging', () => {
  expect(after(progress(5), { kind: 'stop', orderNo, ok: false }).status).toBe(2);
  expect(after(progress(5), { kind: 'stop', orderNo, ok: true }).status).toBe(4);
});

test('ten hours of reports, two a minute, thin to a few dozen points', () => {
  const reports = Array.from({ length: 1200 }, (_, index) => progress(index / 2));
  const { samples } = judgeReports(
    reports.map((report) => ({ ...report, operatorId })),
    { known: new Map(), now },
  );
  expect(samples.length).toBeGreaterThan(30);
  expect(samples.length).toBeLessThan(50);
  expect(samples[1]).toMatchObject({ at: minute(2), powerW: 40_000 });
});

test('progress without a time brings a silent order back only with more energy', () => {
  const silent = { ...after(progress(10)), status: 5 };
  const statusAfter = (count: number) =>
    afterReport(silent, progress(count, { sampledAt: undefined }), now).status;
  expect([5, 10, 11].map(statusAfter)).toEqual([5, 5, 2]);
  expect(after(progress(10), progress(5, { sampledAt: undefined }))).toEqual(after(progress(10)));
});
