import { changeAnswer, forgetAnswer, listAnswers } from '@evcs/contract/import-answers';
import { checkImport, getImport, runImport, withdrawImport } from '@evcs/contract/imports';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { emptySchema } from '../../../platform/backup/schema.ts';
import { applyMigrations } from '../../../platform/db/migrate.ts';
import { migrations } from '../../../platform/db/migrations/index.ts';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { emptyDatabase } from '../../../testing/empty-database.ts';
import { operatorId, otherOperatorId } from '../../../testing/examples.ts';
import { sendFile } from '../../../testing/send-file.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import type { ImportRequest } from '../check-file.ts';
import { importLocalFile } from '../run/import-file.ts';
import { readAnswers, recallOptions } from './remember.ts';

const fileOf = (orderNo: string, headers = '到账,订单状态', cells = '12,结单') =>
  `订单号,开始时间,结束时间,充电量,${headers}\n${orderNo},2026-06-01 08:00,2026-06-01 09:00,10,${cells}\n`;
const answers = { map: { total: '到账' }, words: { status: { 结单: 'booked' } } };

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  const send = (content: string, options: Partial<ImportRequest> = {}) =>
    importLocalFile(platform, 'orders', { path: sampleFile(content), operatorId, ...options });
  return { ...platform, send, admin: await platform.signedIn('admin') };
}

test('the command line recalls an answer only where the operator’s file is asked that question', async () => {
  await using platform = await start();
  const { send } = platform;
  await send(fileOf('A1'), { ...answers, dryRun: true });
  expect((await send(fileOf('A1'))).questions).toHaveLength(2);

  await send(fileOf('A1'), { ...answers, set: { city: '杭州' } });
  expect(await send(fileOf('A2'))).toMatchObject({
    remembered: [{ value: '到账' }, { word: '结单' }],
    summary: { totalAmount: '12.00', cities: [{ cityCode: null }] },
  });
  expect(await send(fileOf('A3', '到账,总金额', '11,13'))).toMatchObject({
    summary: { totalAmount: '13.00' },
  });
  expect((await send(fileOf('A4'), { operatorId: otherOperatorId })).questions).toHaveLength(2);
});

test('an answer that the file has no amount does not hold once it gains a column', async () => {
  await using platform = await start();
  await platform.send(fileOf('A1', '押金', '12'), { map: { total: '' } });
  expect(await platform.send(fileOf('A2', '押金', '12'))).toMatchObject({ created: 1 });
  expect((await platform.send(fileOf('A3', '押金,到账', '12,13'))).questions).toMatchObject([
    { field: 'total' },
  ]);
});

test('answers on screen start the next file, and can be listed, changed and forgotten', async () => {
  await using platform = await start();
  const { admin } = platform;
  const settled = async (id: string) => {
    await platform.runJobs();
    return admin.call(getImport, { id });
  };
  const open = async (orderNo: string) => settled(await sendFile(admin, fileOf(orderNo)));
  const { id } = await open('A1');
  await admin.call(checkImport, { id, options: { map: answers.map } });
  expect(await settled(id)).toMatchObject({
    state: 'mapping',
    questions: [{ words: [{ word: '结单', count: 1 }] }],
  });
  const options = { ...answers, set: { city: '杭州' } };
  await admin.call(checkImport, { id, options });
  await settled(id);
  await admin.call(runImport, { id });
  expect(await settled(id)).toMatchObject({ state: 'done', created: 1 });
  expect((await open('A2')).options).toEqual(options);

  const { items } = await admin.call(listAnswers, {});
  const idOf = (about: string) => items.find((item) => item.about === about)!.id;
  const stranger = await platform.signedIn('admin', {
    kind: 'operator',
    operatorId: otherOperatorId,
  });
  expect((await stranger.call(listAnswers, {})).total).toBe(0);
  expect((await stranger.attempt(forgetAnswer, { id: idOf('set') })).code).toBe(404);
  expect((await admin.attempt(changeAnswer, { id: idOf('words'), value: 'maybe' })).code).toBe(400);
  await admin.call(changeAnswer, { id: idOf('words'), value: 'skipped' });
  await admin.call(forgetAnswer, { id: idOf('set') });
  const words = { status: { 结单: 'skipped' } };
  expect((await open('A2')).options).toEqual({ map: answers.map, words });

  // A changed answer is no longer the import's, so it outlasts the withdrawal.
  await admin.call(withdrawImport, { id, reason: '列选错了' });
  await settled(id);
  expect((await open('A2')).options).toEqual({ words });
});

test('the options in the history of 3.2.0 become remembered answers', async () => {
  const { db, close } = await emptyDatabase();
  await using _closing = { [Symbol.asyncDispose]: close };
  const names = ['订单号', 'Juice'];
  const options = {
    map: { energy: 'Juice' },
    unit: { energy: 'wh' },
    set: { city: '杭州' },
    dateOrder: 'dmy',
  };
  const history = [
    ['done', { map: { energy: '#1' } }],
    ['done', { ...options, encoding: 'gbk' }],
    ['withdrawn', { map: { energy: '#2' } }],
  ] as const;
  await db.transaction().execute(async (tx) => {
    await emptySchema(tx);
    await applyMigrations(
      tx,
      Object.keys(migrations).filter((name) => name < '0024'),
    );
    await sql`insert into operators (id, name, audit_status, access_status, link_mode, created_at)
      values (${operatorId}, '示例运营商', 1, 1, 1, now())`.execute(tx);
    for (const [state, given] of history) {
      await sql`insert into imports (operator_id, kind, file_name, state, options, headers, report, sent_by, created_at, seen_at)
        values (${operatorId}, 'orders', 'a.csv', ${state}, ${JSON.stringify(given)}::text::jsonb,
          ${JSON.stringify({ names })}::text::jsonb, '{"created": 3}', 'admin', now(), now())`.execute(
        tx,
      );
    }
  });
  await db.transaction().execute((tx) => applyMigrations(tx));

  expect(recallOptions(await readAnswers(db, { operatorId, kind: 'orders' }), names)).toEqual(
    options,
  );
  expect(await db.selectFrom('imports').select('report').executeTakeFirst()).toMatchObject({
    report: { created: 3, questions: [], headers: names },
  });
});
