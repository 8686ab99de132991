import { hash } from 'node:crypto';
import {
  approveApplication,
  listApplications,
  rejectApplication,
} from '@evcs/contract/applications';
import {
  approveLinkUrls,
  askToGoLive,
  getLink,
  getOwnLink,
  revealLinkKeys,
  rotateLinkKeys,
  saveLinkUrls,
  saveOutboundKeys,
} from '@evcs/contract/links';
import { listNotices } from '@evcs/contract/notices';
import {
  createOperator,
  freezeOperator,
  getOperator,
  listOperators,
  revealOperatorPhone,
  switchAccess,
  updateOperator,
} from '@evcs/contract/operators';
import { register } from '@evcs/contract/registration';
import { signIn } from '@evcs/contract/session';
import { afterAll, expect, test } from 'vitest';
import { aBill, aStation, hangzhou, xihu, yinzhou } from '../../../testing/examples.ts';
import { createTestClient, type TestClient } from '../../../testing/test-client.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { recordStatuses } from '../../assets/states/record-statuses.ts';
import { bookBills } from '../../orders/bills/book-bills.ts';
import { readLink } from '../keys/read-link.ts';

const platform = await startPlatform({ demo: true });
afterAll(() => platform[Symbol.asyncDispose]());
const { db } = platform;
const staff = await platform.signedIn('operations');
const visitor = await platform.stranger('operator');
const password = 'a new password';

async function apply(username: string, operatorId: string, phone = '13800000000') {
  await db.deleteFrom('smsCodes').execute();
  const code = { codeHash: hash('sha256', '1'), failures: 0, expiresAt: new Date('2099-01-01') };
  await db
    .insertInto('smsCodes')
    .values({ phone, ...code })
    .execute();
  const company = {
    operatorId,
    name: '示例充电',
    type: 2,
    creditCode: '91330000MA00000093',
    linkMode: 1,
    contact: '示例联系人 139 0000 1111',
  };
  const person = { username, displayName: '示例申请人', password, phone, phoneCode: '1' };
  return (await visitor.attempt(register, { ...person, company })).code;
}

const nextApplication = async () => (await staff.call(listApplications, {})).items[0] ?? { id: '' };
const lastNotice = async (client: TestClient = staff) =>
  (await client.call(listNotices, {})).list[0]?.title;

test('a rejected applicant learns why, and joining an existing operator must be confirmed', async () => {
  await apply('first', 'MA0000001');
  expect(await lastNotice()).toBe('New application: 示例充电');
  const rejected = await nextApplication();
  expect(rejected).toMatchObject({ phone: '138****0000', contact: '示例联系人 139******1111' });
  await staff.call(rejectApplication, { id: rejected.id, reason: '信用代码不符' });
  expect((await staff.attempt(approveApplication, { id: rejected.id })).code).toBe(409);
  const signingIn = () => visitor.attempt(signIn, { username: 'first', password });
  expect((await signingIn()).msg).toContain('信用代码不符');

  expect(await apply('first', 'MA0000001', '13800000001')).toBe(409);
  expect(await apply('first', 'MA0000001')).toBe(200);
  expect(await apply('first', 'MA0000009')).toBe(409);
  await platform.addOperator('MA0000001', '另一家');
  const { id, ...again } = await nextApplication();
  expect(again).toMatchObject({ auditStatus: 0, existing: { name: '另一家' } });
  expect((await staff.attempt(approveApplication, { id })).msg).toContain('另一家');
  expect((await signingIn()).msg).toContain('waiting');

  await staff.call(approveApplication, { id, joinExisting: true });
  expect((await signingIn()).code).toBe(200);
  expect(await apply('first', 'MA0000009')).toBe(409);
  expect(await staff.call(getOperator, { id: 'MA0000001' })).toMatchObject({ name: '另一家' });
});

test('an approved company sets up its link and goes live, and no secret is left lying about', async () => {
  const id = 'MA0000002';
  await apply('second', id);
  await staff.call(approveApplication, { id: (await nextApplication()).id });
  const { token } = await visitor.call(signIn, { username: 'second', password });
  const own = createTestClient(await platform.server('operator'), token);
  expect(await own.call(getOwnLink, {})).toMatchObject({ id, accessStatus: 2, urlStatus: 'none' });

  const saveUrl = (version: number, baseUrl: string) =>
    own.attempt(saveLinkUrls, { id, version, baseUrl });
  expect((await saveUrl(1, 'https://me:pw@peer.invalid')).code).toBe(400);
  await saveUrl(1, 'https://peer.invalid/first');
  await saveUrl(2, ' HTTPS://Peer.invalid/evcs/v1/ ');
  expect((await staff.attempt(approveLinkUrls, { id, version: 2 })).code).toBe(409);
  await staff.call(approveLinkUrls, { id, version: 3 });
  expect(await readLink(db, platform, id)).toMatchObject({
    baseUrl: 'https://peer.invalid/evcs/v1',
    urlsApproved: true,
  });
  await saveUrl(3, 'https://other.invalid');
  expect((await staff.call(getLink, { id })).urlStatus).toBe('pending');

  const first = await own.call(revealLinkKeys, { id, direction: 'inbound' });
  const theirs = { ...first, sigSecret: 'their-own-signing-secret' };
  await own.call(saveOutboundKeys, { id, ...theirs });
  const second = await own.call(rotateLinkKeys, { id, overlapHours: 24 });
  expect(await readLink(db, platform, id)).toMatchObject({
    inboundKeys: [second, first],
    outboundKeys: theirs,
  });
  const third = await staff.call(rotateLinkKeys, { id, overlapHours: 0 });
  expect((await readLink(db, platform, id))?.inboundKeys).toEqual([third]);

  await own.call(askToGoLive, { id });
  expect(await lastNotice()).toBe('示例充电 asks to go live');
  await staff.call(switchAccess, { id, accessStatus: 2, message: '请先推送账单' });
  expect(await lastNotice(own)).toContain('declined');
  await staff.call(switchAccess, { id, accessStatus: 1 });
  expect((await own.attempt(askToGoLive, { id })).code).toBe(409);

  const kept = JSON.stringify([
    await staff.call(getLink, { id }),
    await db.selectFrom('auditEntries').selectAll().execute(),
    await db.selectFrom('auditChanges').selectAll().execute(),
    await db.selectFrom('operatorKeys').selectAll().execute(),
  ]);
  expect(kept).toContain('Reveal keys');
  const secrets = [first, second, third, theirs].flatMap((keys) => Object.values(keys));
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
});

test('an edit keeps a masked phone and yields to a newer one, and a city sees only its figures', async () => {
  const id = 'MA0000003';
  const profile = { name: '示例三', linkMode: 1 };
  await staff.call(createOperator, {
    ...profile,
    operatorId: id,
    contactPhone: '+86 １３８ 0000 0003',
  });
  const edit = { ...profile, id, version: 1, contactPhone: '138****0003' };
  await staff.call(updateOperator, edit);
  expect((await staff.attempt(updateOperator, edit)).code).toBe(409);
  expect(await staff.call(revealOperatorPhone, { id })).toEqual({ contactPhone: '13800000003' });

  const operatorId = id;
  const stations = [aStation('A', { areaCode: xihu }), aStation('B', { areaCode: yinzhou })];
  await saveStations(platform, { operatorId, stations });
  const bills = ['A', 'B'].map((code) =>
    aBill(code, {
      connectorCode: `${code}-1-1`,
      energyWh: 1500,
      startedAt: new Date('2026-06-14T09:00:00+08:00'),
      endedAt: new Date('2026-06-14T10:00:00+08:00'),
    }),
  );
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const statuses = [
    { connectorCode: 'A-1-1', status: 255 },
    { connectorCode: 'B-1-1', status: 0 },
  ];
  await recordStatuses(platform, { operatorId, statuses });

  const whole = await staff.call(getOperator, { id });
  expect(whole).toMatchObject({ stations: 2, onlineRate: 0.5, yesterdayKwh: '3.000' });
  expect(whole.dailyBills).toHaveLength(30);
  const city = await platform.signedIn('operations', { kind: 'regions', regionCodes: [hangzhou] });
  expect((await city.call(listOperators, { sort: '-yesterdayKwh' })).items).toMatchObject([
    { id, stations: 1, onlineRate: 1, yesterdayKwh: '1.500', contactPhone: '138****0003' },
  ]);
  expect(await city.call(getOperator, { id })).toMatchObject({
    recent: { usage: { orders: 1 } },
    dailyBills: null,
  });
  expect((await city.attempt(freezeOperator, { id })).code).toBe(403);
  expect((await city.attempt(revealLinkKeys, { id, direction: 'inbound' })).code).toBe(403);
});
