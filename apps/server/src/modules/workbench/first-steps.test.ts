import { listFirstSteps } from '@evcs/contract/first-steps';
import { expect, test } from 'vitest';
import { aBill, aStation, ningbo, operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

test('each first step is done once the installation holds what it asks for', async () => {
  await using platform = await startPlatform();
  const admin = await platform.signedIn('admin');
  const left = async () =>
    (await admin.call(listFirstSteps, {})).filter(({ done }) => !done).map(({ key }) => key);

  expect(await left()).toEqual(['operator', 'connection', 'stations', 'orders', 'officials']);
  await platform.addOperator(operatorId);
  expect(await left()).toEqual(['stations', 'orders', 'officials']);
  await saveStations(platform, { operatorId, stations: [aStation('S')] });
  expect(await left()).toEqual(['orders', 'officials']);
  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill('first')] });
  expect(await left()).toEqual(['officials']);
  await platform.signedIn('government');
  expect(await left()).toEqual([]);

  const local = await platform.signedIn('admin', { kind: 'regions', regionCodes: [ningbo] });
  expect(await local.call(listFirstSteps, {})).toEqual([]);
});
