import { listStations } from '@evcs/contract/assets';
import { listConnectors, listPiles } from '@evcs/contract/equipment';
import {
  cancelImport,
  checkImport,
  createImport,
  getImport,
  listImports,
  previewImport,
  runImport,
  uploadPiece,
  withdrawImport,
} from '@evcs/contract/imports';
import { listOrders } from '@evcs/contract/orders';
import { afterAll, expect, test } from 'vitest';
import { readRows } from '../../../platform/sheets/read-rows.ts';
import { sampleFile, toGbk, workbookOf } from '../../../platform/sheets/sample-files.ts';
import { aStation, hangzhou, operatorId } from '../../../testing/examples.ts';
import { sendFile } from '../../../testing/send-file.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { rebuildSums } from '../../checks/rebuild-stats.ts';
import { tidyImports } from '../history/tidy-imports.ts';
import { importLocalFile, importRecorded } from './import-file.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
const admin = await platform.signedIn('admin');
const app = await platform.server('operations');

async function fetchBytes(url: string, language = 'zh') {
  const headers = { token: admin.token, 'accept-language': language };
  const answer = await app.inject({ url: `/api${url}`, headers });
  expect(answer.statusCode).toBe(200);
  return answer.rawPayload;
}

const send = async (content: string | Uint8Array) => settled(await sendFile(admin, content));

async function settled(id: string) {
  await platform.runJobs();
  return admin.call(getImport, { id });
}

const orderCount = async (q: string) => (await admin.call(listOrders, { q })).total;
const times = '2026-06-01 08:00,2026-06-01 09:00';

test('a file is mapped, checked, stored, mended, withdrawn and imported again', async () => {
  const file = await workbookOf({
    六月: [
      ['订单号', '开始时间', '结束时间', 'Juice'],
      ['A1', 46_174.25, '2026-06-01 07:00', 1500],
      ['A2', 46_174.5, '2026-06-01 13:00', 'lots'],
      ['A3', 46_174.75, '2026-06-01 17:00', 900],
    ],
  });
  const { id } = await send(file);
  expect((await admin.call(previewImport, { id })).questions[0]).toMatchObject({
    about: 'map',
    field: 'energy',
    columns: [{ key: 'Juice', samples: ['1500', 'lots', '900'] }],
  });
  const options = { map: { energy: 'Juice' }, unit: { energy: 'wh' }, set: { city: '杭州' } };
  expect(await admin.call(previewImport, { id, options: JSON.stringify(options) })).toMatchObject({
    problems: [],
    columns: [
      { field: 'orderNo' },
      { samples: ['2026-06-01 06:00:00', expect.anything(), expect.anything()] },
      {},
      { field: 'energy', unit: 'Wh' },
    ],
  });
  expect((await admin.attempt(runImport, { id })).code).toBe(409);

  await admin.call(checkImport, { id, options });
  const counts = { read: 3, created: 2, rejected: 1, warnings: 1 };
  expect(await settled(id)).toMatchObject({ state: 'checked', ...counts });
  expect(await orderCount('A')).toBe(0);
  await admin.call(runImport, { id });
  expect(await settled(id)).toMatchObject({ state: 'done', ...counts });
  expect(await platform.db.selectFrom('notices').select('title').execute()).toMatchObject([
    { title: { zh: '已导入：六月.csv' } },
  ]);

  const refused = await fetchBytes(`/imports/${id}/refused-rows`);
  expect((await Array.fromAsync(readRows(sampleFile(refused)))).map(({ cells }) => cells)).toEqual([
    ['订单号', '开始时间', '结束时间', 'Juice', '拒收原因'],
    [
      'A2',
      '2026-06-01 12:00:00',
      '2026-06-01 13:00',
      'lots',
      '工作表“六月”第 3 行“Juice”列：“lots”不是数字',
    ],
  ]);
  expect((await send(refused)).options).toEqual(options);

  const repeat = await importLocalFile(platform, 'orders', {
    ...options,
    path: sampleFile(file),
    operatorId,
    skipInvalid: true,
  });
  expect(repeat.unchanged).toBe(2);
  expect((await admin.call(listImports, {})).items[0]).toMatchObject({
    fromCommandLine: true,
    state: 'done',
    withdrawable: false,
  });

  await admin.call(withdrawImport, { id, reason: '传错了' });
  expect(await settled(id)).toMatchObject({ state: 'withdrawn', withdrawn: 2 });
  expect(await orderCount('A')).toBe(0);
  const again = await importLocalFile(platform, 'orders', {
    ...options,
    path: sampleFile(file),
    operatorId,
    skipInvalid: true,
  });
  expect(again.created).toBe(2);
});

test('an import that was cancelled resumes, and its file is purged in time', async () => {
  const rows = Array.from(
    { length: 2001 },
    (_, index) => `B${index},${times},1,${'x'.repeat(250)}`,
  );
  const file = ['订单号,开始时间,结束时间,充电量,Remark', ...rows].join('\n');
  const { id } = await send(file);
  await admin.call(checkImport, { id, options: {} });
  await settled(id);
  await admin.call(runImport, { id });
  expect(await platform.jobs.boss.findJobs('import', { queued: true })).toMatchObject([
    { heartbeatSeconds: 60 },
  ]);

  const record = await platform.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', Number(id))
    .executeTakeFirstOrThrow();
  const kill = new AbortController();
  await expect(
    importRecorded(platform, record, {
      path: sampleFile(file),
      signal: kill.signal,
      onProgress: ({ phase }) => phase === 'storing' && kill.abort(),
    }),
  ).rejects.toThrow(/abort/);
  await admin.call(cancelImport, { id });
  expect(await settled(id)).toMatchObject({ state: 'stopped', withdrawable: true });
  expect(await orderCount('B')).toBe(2000);

  await admin.call(runImport, { id });
  expect(await settled(id)).toMatchObject({ state: 'done', created: 2001, unchanged: 0 });
  await tidyImports({ ...platform, now: () => new Date('2026-06-23') });
  expect(await settled(id)).toMatchObject({ hasFile: false, withdrawable: true });
  expect(await platform.db.selectFrom('importPieces').select('position').execute()).toEqual([]);
});

test('on screen, a cause names a control and no option', async () => {
  const { id } = await send(`订单号,开始时间,结束时间,充电量\n1.23E+26,${times},1\n`);
  await admin.call(checkImport, { id, options: {} });
  expect((await settled(id)).rejectedRows[0]?.cause).toMatch(/another with “Import as”$/);
  const inChinese = await admin.call(getImport, { id }, { 'accept-language': 'zh' });
  expect(inChinese.rejectedRows[0]?.cause).toMatch(/或用“导入为”改选其他列$/);
});

test('the preview follows a chosen encoding, which is not remembered', async () => {
  const file = toGbk(`Station,Start,End,Energy\nA站,${times},7.5\n`);
  const { id } = await send(file);
  await admin.call(checkImport, { id, options: {} });
  expect((await settled(id)).rejectedRows[0]?.cause).toMatch(/garbled.*; use “Encoding”$/);
  const options = { encoding: 'gbk' } as const;
  const { columns } = await admin.call(previewImport, { id, options: JSON.stringify(options) });
  expect(columns[0]?.samples).toEqual(['A站']);
  await admin.call(checkImport, { id, options });
  expect(await settled(id)).toMatchObject({ created: 1, rejected: 0 });
  expect((await send(file)).options).toEqual({});
});

test('a damaged file, a wrong piece and a stranger are refused', async () => {
  expect(await send('PK\u0003\u0004 cut off')).toMatchObject({
    state: 'failed',
    failure: expect.stringContaining('damaged'),
  });
  const file = { operatorId, kind: 'orders', fileName: 'a.csv', fileBytes: 10 } as const;
  const { id } = await admin.call(createImport, file);
  expect((await admin.attempt(uploadPiece, { id, position: 0, content: 'AAAA' })).code).toBe(400);
  const regional = await platform.signedIn('admin', { kind: 'regions', regionCodes: [hangzhou] });
  expect((await regional.attempt(createImport, file)).msg).toContain('cannot import');
  const other = await platform.signedIn('admin', { kind: 'operator', operatorId: 'MA0000009' });
  expect((await other.attempt(createImport, file)).code).toBe(404);
  expect((await other.attempt(uploadPiece, { id, position: 0, content: 'AAAA' })).code).toBe(404);
});

test('our station exports change nothing, and our templates need no mapping', async () => {
  const position = { lng: 120 + 1 / 7, lat: 30 + 1 / 7 };
  const stations = [
    aStation('S1', { name: '=name', position }),
    aStation('002', { name: '＋站' }),
    aStation('S3'),
    aStation('S5', { name: '="同名"', address: '一路\n二号' }),
    aStation('S6', { name: '="同名"', address: "'-1楼" }),
    { code: 'S4', declaredPiles: 4 },
  ];
  await saveStations(platform, { operatorId, stations });
  await platform.db
    .updateTable('stations')
    .set({ frozen: true, missingSince: platform.now() })
    .where('code', '=', '002')
    .execute();
  await platform.db
    .updateTable('stations')
    .set({ removedOn: '2026-06-15' })
    .where('code', '=', 'S3')
    .execute();
  await rebuildSums(platform.db, operatorId);
  const stored = () => platform.db.selectFrom('stations').selectAll().orderBy('id').execute();
  const before = await stored();

  for (const language of ['zh', 'en']) {
    for (const [url, unchanged] of [
      [`${listStations.path}/export?format=csv`, 5],
      [`${listStations.path}/export?format=xlsx`, 5],
      [`${listStations.path}/export?status=-1`, 1],
      [`${listPiles.path}/export?format=csv&q=S5`, 1],
      [`${listConnectors.path}/export?format=xlsx&q=S6`, 1],
    ] as const) {
      const path = sampleFile(await fetchBytes(url, language));
      expect(await importLocalFile(platform, 'stations', { path, operatorId })).toMatchObject({
        unchanged,
        updated: 0,
        created: 0,
        rejected: 0,
      });
    }
    for (const kind of ['orders', 'stations'] as const) {
      const path = sampleFile(await fetchBytes(`/imports/template?kind=${kind}`, language));
      await expect(importLocalFile(platform, kind, { path, operatorId })).rejects.toThrow(
        'a header but no rows',
      );
    }
  }
  expect(await stored()).toEqual(before);
});
