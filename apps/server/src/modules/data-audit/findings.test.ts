import {
  askAboutAuditFinding,
  clearAuditFinding,
  confirmAuditFinding,
  getAuditFinding,
  getDataAudit,
  listAuditedOrders,
  listAuditFindings,
  reopenAuditFinding,
  runDataAudit,
} from '@evcs/contract/audit-findings';
import { listNotices } from '@evcs/contract/notices';
import { getRectification } from '@evcs/contract/rectifications';
import { getToDo } from '@evcs/contract/to-do';
import { expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { anOrder, auditScene } from '../../testing/audit-scene.ts';
import { at, hangzhou, ningbo, operatorId, yinzhou } from '../../testing/examples.ts';
import { startPlatform, type TestPlatform } from '../../testing/test-platform.ts';
import { eraseOrders, leaveBooks } from '../orders/index.ts';
import { policySections } from '@evcs/contract/policy';
import { auditData } from './nightly.ts';

const hour = 3600;
const reason = 'Checked on site';
const cheap = (start: string) => anOrder('S1', start, hour, { totalFen: 10 });
const dear = (start: string) => anOrder('S1', start, hour, { totalFen: 1000 });
const overlapping = (day: string, code = 'S1') =>
  ['09:00', '09:30'].map((time) => anOrder(code, `${day}T${time}`, hour));

async function withFinding(platform: TestPlatform, bills = overlapping('2026-05-10')) {
  const scene = await auditScene(platform);
  await scene.addStations(['S1']);
  await scene.book(bills);
  await scene.audit();
  const { id } = (await scene.supervisor.call(listAuditFindings, {})).items[0]!;
  async function after(late: typeof bills) {
    await scene.book(late);
    await scene.audit();
    const finding = await scene.supervisor.call(getAuditFinding, { id });
    return { ...finding, events: finding.history.map(({ event }) => event) };
  }
  return { ...scene, id, after };
}

test('a late bill updates an open finding, reopens a cleared one only as new evidence, and shows beside a confirmed one', async () => {
  await using platform = await startPlatform();
  const { supervisor, id, after } = await withFinding(platform);
  expect(await after([])).toMatchObject({
    stationId: 'S1',
    energyKwh: '5.000',
    version: 1,
    events: ['found'],
  });
  expect(await after(overlapping('2026-05-11'))).toMatchObject({
    orders: 2,
    events: ['found', 'updated'],
  });
  expect((await supervisor.attempt(clearAuditFinding, { id, reason, version: 1 })).code).toBe(409);

  await supervisor.call(clearAuditFinding, { id, reason, version: 2 });
  expect(await after([anOrder('S1', '2026-05-12T09:00', hour)])).toMatchObject({
    status: 'cleared',
    latest: null,
  });
  expect(await after(overlapping('2026-05-13'))).toMatchObject({ status: 'open', orders: 3 });

  await supervisor.call(confirmAuditFinding, { id, reason });
  expect(await after(overlapping('2026-05-14'))).toMatchObject({
    status: 'confirmed',
    energyKwh: '15.000',
    latest: { orders: 4, energyKwh: '20.000' },
  });
  expect((await supervisor.call(listAuditedOrders, { finding: id })).total).toBe(3);

  await supervisor.call(reopenAuditFinding, { id, reason });
  const reopened = await after([]);
  expect(reopened).toMatchObject({ status: 'open', orders: 4, latest: null });
  expect(reopened.events.slice(2)).toEqual([
    'cleared',
    'returned',
    'confirmed',
    'reopened',
    'updated',
  ]);
  expect(reopened.history[2]).toMatchObject({ actor: supervisor.username, reason, orders: 2 });
});

test('a finding whose evidence disappears lapses and can return, and more of a cleared price is no new evidence', async () => {
  await using platform = await startPlatform();
  const { supervisor, id, after } = await withFinding(platform, [cheap('2026-05-10T09:00')]);
  expect(await after([dear('2026-05-11T09:00')])).toMatchObject({ status: 'lapsed', orders: 1 });
  const large = anOrder('S1', '2026-05-12T09:00', 3 * hour, { energyWh: 100_000, totalFen: 10 });
  expect((await after([large])).events).toEqual(['found', 'lapsed', 'returned']);
  await supervisor.call(clearAuditFinding, { id, reason });
  expect(await after([cheap('2026-05-13T09:00')])).toMatchObject({
    status: 'cleared',
    orders: 3,
    latest: { orders: 4 },
  });
});

test('when their orders are withdrawn, an open finding lapses and a confirmed one stands, and both keep their copies', async () => {
  await using platform = await startPlatform();
  const { supervisor, id, after } = await withFinding(platform, [
    ...overlapping('2026-04-10'),
    ...overlapping('2026-05-10'),
  ]);
  await supervisor.call(confirmAuditFinding, { id, reason });
  expect((await supervisor.call(getToDo, {})).openFindings).toBe(1);
  await transact(platform.db, async (tx) => {
    const orders = await tx.selectFrom('bookedOrders').selectAll().execute();
    await leaveBooks(tx, orders, { at: platform.now(), username: 'admin', note: reason });
    await eraseOrders(tx, orders);
  });
  expect(await after([])).toMatchObject({ status: 'confirmed', latest: { orders: 0 } });
  const { items } = await supervisor.call(listAuditFindings, {});
  expect(items.map(({ status }) => status).toSorted()).toEqual(['confirmed', 'lapsed']);
  for (const finding of items)
    expect((await supervisor.call(listAuditedOrders, { finding: finding.id })).total).toBe(1);
});

test('older months are audited a part each night, and again when they change', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found, supervisor } = await auditScene(platform);
  await addStations(['S1', 'S2']);
  await book([
    ...overlapping('2025-02-10'),
    ...overlapping('2026-02-10', 'S2'),
    ...overlapping('2026-03-10', 'S2'),
  ]);
  for (const total of [2, 3, 3]) {
    await auditData(platform, new AbortController().signal, 1);
    expect((await supervisor.call(listAuditFindings, {})).total).toBe(total);
  }
  platform.setNow(at('2026-06-15T12:10'));
  await book(overlapping('2025-01-20'));
  expect(Object.keys(await found('overlap')).toSorted()).toEqual([
    'S1 2025-01',
    'S1 2025-02',
    'S2 2026-02',
    'S2 2026-03',
  ]);
});

test('a changed bound judges the recent months again', async () => {
  await using platform = await startPlatform();
  const { supervisor, after } = await withFinding(platform);
  const { get, save } = policySections.find(({ section }) => section === 'dataAudit')!;
  await supervisor.call(save, { ...(await supervisor.call(get, {})), overlapMinutes: 30 });
  expect(await after([])).toMatchObject({ status: 'lapsed' });
});

test('two officials at once make one decision, a step out of turn names the state, and out of scope is not found', async () => {
  await using platform = await startPlatform();
  const { supervisor, id } = await withFinding(platform);
  const outsider = await platform.signedIn('supervisor', {
    kind: 'regions',
    regionCodes: [ningbo],
  });
  const reader = await platform.signedIn('government');
  expect((await outsider.attempt(clearAuditFinding, { id, reason })).code).toBe(404);
  expect((await outsider.call(listAuditedOrders, { finding: id })).total).toBe(0);
  expect((await reader.attempt(clearAuditFinding, { id, reason })).code).toBe(403);

  const colleague = await platform.signedIn('supervisor');
  const answers = await Promise.all(
    [supervisor, colleague].map((one) => one.attempt(confirmAuditFinding, { id, reason })),
  );
  expect(answers.map(({ code }) => Number(code)).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect(JSON.stringify(await supervisor.attempt(clearAuditFinding, { id, reason }))).toContain(
    '(confirmed)',
  );
  expect((await supervisor.call(getAuditFinding, { id })).history).toHaveLength(2);
});

test("asking the operator issues one notice, which the station's other findings join", async () => {
  await using platform = await startPlatform();
  const { supervisor } = await withFinding(platform, [
    ...overlapping('2026-05-10'),
    ...overlapping('2026-06-10'),
  ]);
  const operator = await platform.signedIn('operator', { kind: 'operator', operatorId });
  const [first, second] = (await operator.call(listAuditFindings, {})).items.map(({ id }) => ({
    id,
    demand: 'Explain',
  }));
  const notice = await supervisor.call(askAboutAuditFinding, first!);
  expect((await supervisor.attempt(askAboutAuditFinding, first)).code).toBe(409);
  expect(await supervisor.call(askAboutAuditFinding, second!)).toEqual(notice);
  expect(await operator.call(getRectification, notice)).toMatchObject({
    cause: 'dataAudit',
    status: 'issued',
  });
  expect(await operator.call(getAuditFinding, { id: second!.id })).toMatchObject({
    status: 'open',
    notice: { ...notice, number: '整改〔2026〕0001号', status: 'issued' },
  });
});

test('a run by hand tells each supervisor once, of the findings in their own scope', async () => {
  await using platform = await startPlatform();
  const { supervisor, addStations, book } = await auditScene(platform);
  const inCity = (code: string) =>
    platform.signedIn('supervisor', { kind: 'regions', regionCodes: [code] });
  const officials = [
    supervisor,
    await inCity(hangzhou),
    await inCity('330300'),
    await platform.signedIn('government'),
  ];
  await addStations(['S1', 'S2']);
  await addStations(['S3'], { areaCode: yinzhou });
  await book(['S1', 'S2', 'S3'].flatMap((code) => overlapping('2026-06-10', code)));
  for (const _ of [1, 2]) {
    await supervisor.call(runDataAudit, {});
    expect((await supervisor.call(getDataAudit, {})).isRunning).toBe(true);
    await platform.runJobs();
  }
  expect(await supervisor.call(getDataAudit, {})).toEqual({
    finishedAt: '2026-06-15T12:00:00+08:00',
    isRunning: false,
  });
  const inboxes = await Promise.all(officials.map((one) => one.call(listNotices, {})));
  expect(inboxes.map(({ list }) => list.map(({ title }) => title))).toEqual([
    ['New audit findings: 3'],
    ['New audit findings: 2'],
    [],
    [],
  ]);
});
