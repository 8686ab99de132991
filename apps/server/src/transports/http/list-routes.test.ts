import { writeFile } from 'node:fs/promises';
import { listStations } from '@evcs/contract/assets';
import { listOrders } from '@evcs/contract/orders';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { saveStations } from '../../modules/asset-changes/save-stations.ts';
import { importOrders } from '../../modules/imports/run/import-orders.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import { sampleFile } from '../../platform/sheets/sample-files.ts';
import { aBill, aStation, at, hangzhou, operatorId, yinzhou } from '../../testing/examples.ts';
import { startPlatform, type TestPlatform } from '../../testing/test-platform.ts';

async function exported(
  platform: TestPlatform,
  url: string,
  role: 'admin' | 'government' = 'admin',
) {
  const scope =
    role === 'government' ? { kind: 'regions' as const, regionCodes: [hangzhou] } : undefined;
  const { token } = await platform.signedIn(role, scope);
  const app = await platform.server(role === 'admin' ? 'operations' : role);
  return app.inject({ url, headers: { token } });
}

test('a CSV holds every row within scope once, and its text stays text', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const many = Array.from({ length: 2100 }, (_, index) => ({
    code: `N${index}`,
    areaCode: hangzhou,
    declaredPiles: index % 50 ? index % 3 : undefined,
  }));
  await saveStations(platform, {
    operatorId,
    stations: [
      aStation('007', { name: '=1+1', address: '甲路, "乙"\n丙' }),
      aStation('far', { areaCode: yinzhou }),
      ...many,
    ],
  });

  const answer = await exported(
    platform,
    `/api${listStations.path}/export?format=csv&sort=-pileCount&pageSize=1`,
    'government',
  );
  expect(answer.body).toMatch(/^\uFEFF站点编码,/);
  const rows = parse<Record<string, string>>(answer.body, { bom: true, columns: true });
  expect(new Set(rows.map((row) => row['站点编码'])).size).toBe(2101);
  expect(rows).toHaveLength(2101);
  expect([rows[0]?.['充电桩数量'], rows.at(-1)?.['充电桩数量']]).toEqual(['2', '']);
  expect(rows).toContainEqual(
    expect.objectContaining({ 站点编码: '007\t', 站点名称: "'=1+1", 地址: '甲路, "乙"\n丙' }),
  );
});

test.for(['csv', 'xlsx'])('orders exported as %s import again unchanged', async (format) => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const bills = [
    aBill('000123456789012345678901234', {
      startedAt: at('2026-05-31T23:00'),
      endedAt: at('2026-05-31T23:59:59'),
    }),
    aBill('B', { electricityFen: null, serviceFen: null, totalFen: null, energyWh: 1 }),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });

  const path = sampleFile('');
  await writeFile(
    path,
    (await exported(platform, `/api${listOrders.path}/export?format=${format}`)).rawPayload,
  );
  expect(await importOrders(platform, { path, operatorId })).toMatchObject({
    read: 2,
    unchanged: 2,
    rejected: 0,
    warnings: 0,
  });
});

test('an export refuses what its list refuses', async () => {
  await using platform = await startPlatform();
  expect(
    (await exported(platform, '/api/orders/export?from=2026-02-01&to=2026-01-01')).statusCode,
  ).toBe(400);
  expect((await exported(platform, '/api/orders/export?format=pdf')).statusCode).toBe(400);
});
