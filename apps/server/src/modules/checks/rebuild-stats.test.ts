import { rebuildStats } from '@evcs/contract/stats';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { aBill, aStation, at, operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { checkBooks } from './check-books.ts';

test('a rebuild mends wrong, lost and stray sums while bills go on arriving', async () => {
  await using platform = await startPlatform();
  const { db } = platform;
  await platform.addOperator(operatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const book = (orderNo: string, endedAt: Date) =>
    bookBills(platform, {
      operatorId,
      source: 'feed',
      bills: [aBill(orderNo, { startedAt: endedAt, endedAt, energyWh: 500 })],
    });
  await book('A', at('2026-03-31T23:59'));
  await book('B', at('2026-06-01T00:00'));
  await db.updateTable('cityUsage').set({ orders: 9 }).execute();
  await db.deleteFrom('segmentUsage').execute();
  await db
    .updateTable('stationUsage')
    .set({ startsAt: '2020-01-01' })
    .where('startsAt', '=', '2026-06-01')
    .execute();
  await db.updateTable('stationAssetSums').set({ piles: 7 }).execute();
  await db.updateTable('countyStateSums').set({ idle: 7 }).execute();
  await db.deleteFrom('stationStateSums').execute();
  await sql`insert into station_availability select '2026-06-01', id, 9, 8, 7 from stations`.execute(
    db,
  );
  const faulty = new Set((await checkBooks(platform)).map((problem) => problem.split(' ')[0]));
  expect([...faulty]).toEqual([
    'cityUsage',
    'segmentUsage',
    'stationUsage',
    'stationAssetSums',
    'stationStateSums',
    'countyStateSums',
    'monthlyAvailabilitySums',
    'countyAvailabilitySums',
  ]);

  await (await platform.signedIn('operations')).call(rebuildStats, {});
  await Promise.all([
    platform.runJobs(),
    book('C', at('2026-06-02T00:00')),
    book('D', at('2026-03-02T00:00')),
  ]);
  expect(await checkBooks(platform)).toEqual([]);
});
