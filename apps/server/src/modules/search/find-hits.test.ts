import { search } from '@evcs/contract/search';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  hangzhou,
  operatorId,
  otherOperatorId,
  xihu,
  yinzhou,
} from '../../testing/examples.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const found = async (client: TestClient, q?: string) =>
  (await client.call(search, { q })).list.map(({ kind, value }) => `${kind} ${value}`);

test('finds each kind of record, within permission and scope', async () => {
  await using platform = await startPlatform();
  for (const [id, code, areaCode] of [
    [operatorId, 'S1', xihu],
    [otherOperatorId, 'S2', yinzhou],
  ] as const) {
    await platform.addOperator(id, `${code} Power`);
    await saveStations(platform, { operatorId: id, stations: [aStation(code, { areaCode })] });
    const bills = [aBill(`${code}-order`, { connectorCode: `${code}-1-1` })];
    await bookBills(platform, { operatorId: id, source: 'feed', bills });
  }
  const own = ['operator S1 Power', 'station 示例充电站 S1', 'pile S1-1', 'order S1-order'];

  const admin = await platform.signedIn('admin');
  expect(await found(admin, 'S')).toHaveLength(8);
  expect(await found(admin, ' S1 ')).toEqual(own);
  for (const q of [undefined, '', '%', '_', '\\']) expect(await found(admin, q)).toEqual([]);
  expect((await admin.attempt(search, { q: 'x'.repeat(101) })).code).toBe(400);
  expect((await admin.call(search, { q: 'S1-order' })).list).toMatchObject([
    { links: [{ target: 'order' }, { target: 'orderList', query: { q: 'S1-order', operatorId } }] },
  ]);

  const city = await platform.signedIn('government', { kind: 'regions', regionCodes: [hangzhou] });
  expect(await found(city, 'S')).toEqual(own);
  const operator = await platform.signedIn('operator', { kind: 'operator', operatorId });
  expect(await found(operator, 'S')).toEqual(own);
  const finance = await platform.signedIn('finance');
  expect(await found(finance, 'S1')).toEqual(['operator S1 Power', 'order S1-order']);

  const stations = Array.from({ length: 8 }, (_, index) => aStation(`T${70 - index * 10 || ''}`));
  await saveStations(platform, { operatorId, stations });
  expect(await found(admin, '充电站')).toHaveLength(5);
  expect((await found(admin, 'T'))[0]).toBe('station 示例充电站 T');
});
