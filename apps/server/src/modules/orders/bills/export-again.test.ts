import { listOrders } from '@evcs/contract/orders';
import { expect, test } from 'vitest';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { aBill, aStation, at, operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { importLocalFile } from '../../imports/run/import-file.ts';
import { advanceOrders } from '../progress/advance-orders.ts';
import { sweepOrders } from '../progress/silent-orders.ts';
import { bookBills } from './book-bills.ts';

test('an export of orders in every state imports again, and changes nothing', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const namesakes = ['S2', 'S3'].map((code) => aStation(code, { name: '同名站' }));
  await saveStations(platform, { operatorId, stations: [aStation('S1'), ...namesakes] });
  const span = { startedAt: at('2026-06-01T09:00'), endedAt: at('2026-06-01T10:00') };
  const bills = [
    aBill('whole', { namedStation: 'S1', stopReason: 17, periods: [{ ...span, energyWh: 1 }] }),
    aBill('by-station', { namedStation: 'S1', connectorCode: null }),
    aBill('namesake', { namedStation: 'S2', connectorCode: null }),
    aBill('nowhere', { namedStation: 'S9', connectorCode: 'S9-1-1', stopReason: null }),
    aBill('no-total', { totalFen: null }),
    aBill('no-energy', { energyWh: null }),
    aBill('=guarded', { electricityFen: null, serviceFen: null, totalFen: null }),
    aBill('007'),
    aBill('held-no-energy', { energyWh: null, totalFen: -1 }),
    aBill('held', { serviceFen: -1 }),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const start = (orderNo: string, now: Date) =>
    advanceOrders(
      { ...platform, now: () => now },
      { operatorId, reports: [{ kind: 'start', orderNo, startedAt: now }] },
    );
  await start('silent', span.startedAt);
  await start('active', platform.now());
  await sweepOrders(platform);
  await advanceOrders(platform, {
    operatorId,
    reports: [{ kind: 'start', orderNo: 'cancelled', ok: false }],
  });
  const send = (orderNo: string, energy: string) =>
    importLocalFile(platform, 'orders', {
      operatorId,
      path: sampleFile(
        `订单号,电站名称,终端名称,开始时间,结束时间,充电量\n${orderNo},${'示例'.repeat(40)}站（东）,1号枪,2026-06-01 09:00,2026-06-01 10:00,${energy}\n`,
      ),
    });
  await send('from-a-file', '5');
  for (const orderNo of ['new', 'whole', 'silent']) {
    expect(await send(orderNo, '-')).toMatchObject({ rejected: 1 });
  }

  const admin = await platform.signedIn('admin');
  const app = await platform.server('operations');
  const before = await admin.call(listOrders, {});
  for (const [format, language] of ['csv', 'xlsx'].flatMap((name) => [
    [name, 'zh'],
    [name, 'en'],
  ])) {
    const { rawPayload } = await app.inject({
      url: `/api${listOrders.path}/export?format=${format}`,
      headers: { token: admin.token, 'accept-language': language },
    });
    const request = { path: sampleFile(rawPayload), operatorId };
    expect(await importLocalFile(platform, 'orders', request)).toMatchObject({
      unchanged: 14,
      rejected: 0,
      warnings: 3,
    });
  }
  expect(await admin.call(listOrders, {})).toEqual(before);
});
