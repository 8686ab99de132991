import { getStation, listStations } from '@evcs/contract/assets';
import { listOperatorOptions } from '@evcs/contract/operators';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { getStats } from '@evcs/contract/stats';
import type { BuiltInRole } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { expect, test } from 'vitest';
import { saveStations } from '../../modules/asset-changes/save-stations.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import {
  aBill,
  aStation,
  hangzhou,
  ningbo,
  operatorId,
  otherOperatorId,
  xihu,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';

test.for<[BuiltInRole, Scope]>([
  ['government', { kind: 'regions', regionCodes: [hangzhou] }],
  ['government', { kind: 'regions', regionCodes: [xihu, '330300'] }],
  ['operator', { kind: 'operator', operatorId }],
])('%s with the scope %j sees nothing beyond it', async ([role, scope]) => {
  await using platform = await startPlatform();
  for (const [id, areaCode] of [
    [operatorId, xihu],
    [otherOperatorId, yinzhou],
  ] as const) {
    await platform.addOperator(id);
    await saveStations(platform, { operatorId: id, stations: [aStation('S1', { areaCode })] });
    await bookBills(platform, { operatorId: id, source: 'feed', bills: [aBill('A')] });
  }
  const admin = await platform.signedIn('admin');
  const client = await platform.signedIn(role, scope);
  const year = { from: '2026-01-01', to: '2026-12-31' };

  expect(await client.call(listStations, {})).toMatchObject({
    items: [{ operatorId }],
    totals: { stations: 1 },
  });
  expect(await client.call(listOrders, { orderNo: 'A' })).toMatchObject({
    items: [{ operatorId }],
    totals: { orders: 1 },
  });
  expect(await client.call(listOrders, { cityCode: ningbo })).toMatchObject({
    total: 0,
    totals: { orders: 0 },
  });
  expect((await client.call(getStats, { ...year, by: 'operator' })).groups).toMatchObject([
    { key: operatorId },
  ]);
  expect(await client.call(listOperatorOptions, {})).toMatchObject([{ operatorId }]);

  const [station] = (await admin.call(listStations, { operatorId: otherOperatorId })).items;
  const [order] = (await admin.call(listOrders, { operatorId: otherOperatorId })).items;
  expect((await client.attempt(getStation, { id: station?.id })).code).toBe(404);
  expect((await client.attempt(getOrder, { id: order?.id })).code).toBe(404);
  expect((await client.call(listOrders, { station: station?.id })).totals?.orders).toBe(0);
});
