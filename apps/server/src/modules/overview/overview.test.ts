import { getAttention, getOverview } from '@evcs/contract/overview';
import { getAnalysis } from '@evcs/contract/stats';
import { saveTargets } from '@evcs/contract/targets';
import { getOwnFeed, listFeeds } from '@evcs/contract/workbench';
import { linkMode } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import {
  aBill,
  at,
  hangzhou,
  ningbo,
  operatorId,
  otherOperatorId,
  yinzhou,
} from '../../testing/examples.ts';
import { anOldStation, causeOf, startSupervision } from '../../testing/supervision-scene.ts';

const bill = (station: string, day: string, kwh: number) =>
  aBill(`${station}-${day}`, {
    connectorCode: `${station}-1-1`,
    startedAt: at(`${day}T09:00`),
    endedAt: at(`${day}T10:00`),
    energyWh: kwh * 1000,
  });

test('a home page names its place, ranks a city without telling of the others, and says who needs attention', async () => {
  await using scene = await startSupervision();
  expect((await (await scene.province()).call(getOverview, {})).isEmpty).toBe(true);
  await scene.save([anOldStation('S1')]);
  await scene.save([anOldStation('S2', { areaCode: yinzhou })], otherOperatorId);
  await scene.platform.db
    .updateTable('operators')
    .set({ linkMode: linkMode.code.file })
    .where('id', '=', otherOperatorId)
    .execute();
  scene.goTo('2026-07-10');
  await scene.book([
    bill('S1', '2026-05-01', 10),
    bill('S1', '2026-06-01', 40),
    bill('S1', '2026-07-01', 10),
  ]);
  await scene.book(
    [bill('S2', '2026-05-01', 30), bill('S2', '2026-06-30', 30)],
    otherOperatorId,
    'file',
  );
  await scene.hear(at('2026-07-01T00:00'), at('2026-07-09T12:00'));
  const [chief, city] = [await scene.province(), await scene.city()];
  await chief.call(saveTargets, {
    year: 2026,
    items: [{ regionCode: hangzhou, metric: 'publicPiles', target: 5 }],
  });

  const whole = await chief.call(getOverview, {});
  expect(whole).toMatchObject({
    name: 'Zhejiang',
    isEmpty: false,
    parts: 'city',
    rank: null,
    lateOperators: [{ key: otherOperatorId }],
  });
  expect(whole.totals).toMatchObject(
    (await chief.call(getAnalysis, { from: whole.from, to: whole.to })).totals,
  );
  expect(whole.days.find(({ day }) => day === '2026-06-30')?.energyKwh).toBe('30.000');

  const own = await city.call(getOverview, {});
  expect(own).toMatchObject({
    name: 'Hangzhou',
    parts: 'county',
    totals: { energyKwh: '10.000' },
    rank: { among: 'Zhejiang', of: 11, byEnergy: 2, byAvailability: null },
  });
  expect(JSON.stringify([own, await city.call(getAttention, {})])).not.toMatch(
    /Ningbo|示例乙|3302/,
  );
  expect(await causeOf(city, getOverview, { cityCode: ningbo })).toMatch(/^404/);
  const operator = await scene.operator();
  expect((await operator.call(getOverview, { cityCode: hangzhou })).rank).toBeNull();

  const { items } = await chief.call(getAttention, {});
  expect(items.map(({ key, reasons }) => [key, ...reasons.map(({ text }) => text)])).toEqual([
    [operatorId, 'No status since 07-09 09:00', 'Energy down 75.0% on the 30 days before'],
    [hangzhou, 'Public piles: 0.0% of the target', 'Energy down 75.0% on the 30 days before'],
    [otherOperatorId, 'Data only up to 2026-06-30'],
  ]);

  // A file that is still to come is no fall in orders.
  const staff = await scene.platform.signedIn('admin');
  const sender = {
    operatorId: otherOperatorId,
    sendsFiles: true,
    dataUpTo: '2026-06-30',
    weekAgo: 1,
    change: null,
  };
  expect((await staff.call(listFeeds, { day: '2026-07-07' })).items).toContainEqual(
    expect.objectContaining(sender),
  );
  expect(await operator.call(getOwnFeed, {})).toMatchObject({ operatorId, isSilent: true });
});
