import { createApiKey } from '@evcs/contract/api-keys';
import { listStations } from '@evcs/contract/assets';
import { changePassword, getProfile } from '@evcs/contract/profile';
import { authoriseRole, createRole } from '@evcs/contract/roles';
import * as factor from '@evcs/contract/second-factor';
import { getUserInfo, signIn } from '@evcs/contract/session';
import { listLogEntries } from '@evcs/contract/system-log';
import * as users from '@evcs/contract/users';
import { dayMs } from '@evcs/domain/time';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { readConfig } from '../../platform/config.ts';
import { causeOf } from '../../testing/supervision-scene.ts';
import { createTestClient, type TestClient } from '../../testing/test-client.ts';
import { startPlatform, testPassword, type TestPlatform } from '../../testing/test-platform.ts';
import { applySecurityLevel } from './security-level.ts';

const env = { EVCS_SECURITY_LEVEL: '3' };
const strong = 'Tr0ub4dor & three';

function toolsOf(platform: TestPlatform) {
  const wait = (ms: number) => platform.setNow(new Date(platform.now().getTime() + ms));
  const codeOf = (secret: string) => ({
    code: new TOTP({ secret }).generate({ timestamp: platform.now().getTime() }),
  });
  return {
    wait,
    codeOf,
    async enter(username: string, password = testPassword) {
      const { token, steps } = await (
        await platform.stranger('operations')
      ).call(signIn, { username, password });
      return { ...createTestClient(await platform.server('operations'), token), steps };
    },
    async enrol(client: TestClient, currentPassword?: string) {
      const { secret } = await client.call(factor.beginSecondFactor, { currentPassword });
      const { recoveryCodes } = await client.call(factor.confirmSecondFactor, codeOf(secret));
      wait(30_000);
      return { secret, recoveryCodes };
    },
  };
}

test('a second factor is asked for after the password, and no code works twice', async () => {
  await using platform = await startPlatform();
  const { enter, enrol, codeOf, wait } = toolsOf(platform);
  const [admin, staff] = [await platform.signedIn('admin'), await platform.signedIn('operations')];
  const elsewhere = await enter(staff.username);
  expect(await causeOf(staff, factor.beginSecondFactor, {})).toMatch(/^400 .*password is wrong/);
  const {
    secret,
    recoveryCodes: [recovery = ''],
  } = await enrol(staff, testPassword);
  expect(await causeOf(elsewhere, getProfile, {})).toMatch(/^416/);

  const first = await enter(staff.username);
  expect(first.steps).toEqual(['code']);
  for (const call of [listStations, getUserInfo, factor.beginSecondFactor])
    expect(await causeOf(first, call, {})).toMatch(/^401 .*not complete/);
  await first.call(factor.sendSecondFactor, codeOf(secret));
  await first.call(listStations, {});

  const second = await enter(staff.username);
  expect(await causeOf(second, factor.sendSecondFactor, codeOf(secret))).toMatch(/^400/);
  await second.call(factor.sendSecondFactor, { code: recovery.toUpperCase() });
  expect((await second.call(getProfile, {})).recoveryCodes).toBe(9);

  const guesser = await enter(staff.username);
  for (let guess = 0; guess < 5; guess++)
    expect(await causeOf(guesser, factor.sendSecondFactor, { code: recovery })).toMatch(/^400/);
  wait(30_000);
  expect(await causeOf(guesser, factor.sendSecondFactor, codeOf(secret))).toMatch(/^429/);
  expect(
    JSON.stringify(await platform.db.selectFrom('auditChanges').selectAll().execute()),
  ).not.toContain(secret);

  await admin.call(users.resetUserFactor, { id: String(staff.accountId) });
  expect(await causeOf(first, getProfile, {})).toMatch(/^416/);
  expect((await enter(staff.username)).steps).toBeUndefined();
});

test('level 3 leads each account through its new duties, and locks none at once', async () => {
  await using platform = await startPlatform({ env });
  const { enter, enrol, codeOf, wait } = toolsOf(platform);
  const [staff, idle] = [await platform.signedIn('operations'), await platform.signedIn('finance')];
  wait(400 * dayMs);
  expect((await applySecurityLevel(platform)).join('\n')).toMatch(
    /API key[^]*system-admin +\S{16}[^]*security-admin[^]*audit-admin/,
  );
  expect(await applySecurityLevel(platform)).toEqual([]);

  const first = await enter(staff.username);
  expect(first.steps).toEqual(['password', 'enrol']);
  const change = (client: TestClient, currentPassword: string, newPassword: string) =>
    causeOf(client, changePassword, {
      currentPassword,
      newPassword,
      repeatedPassword: newPassword,
    });
  for (const weak of ['Sh0rt!', 'onlysmallletters1', `A1!${staff.username}`])
    expect(await change(first, testPassword, weak)).toMatch(/^400 .*too weak/);
  expect(await change(first, testPassword, strong)).toMatch(/^200/);
  expect(await causeOf(first, listStations, {})).toMatch(/^401 .*add a second factor/);
  const { secret } = await enrol(first);
  expect((await first.call(getUserInfo, {})).idleMinutes).toBe(15);
  expect(await change(first, strong, `${strong}2`)).toMatch(/^200/);
  expect(await change(first, `${strong}2`, strong)).toMatch(/^400 .*last 5/);
  wait(16 * 60_000);
  expect(await causeOf(first, listStations, {})).toMatch(/^401 .*15 minutes/);

  wait(60 * dayMs);
  await (await enter(staff.username, `${strong}2`)).call(factor.sendSecondFactor, codeOf(secret));
  wait(31 * dayMs);
  expect((await enter(staff.username, `${strong}2`)).steps).toEqual(['code', 'password']);
  const stranger = await platform.stranger('operations');
  expect(
    await causeOf(stranger, signIn, { username: idle.username, password: testPassword }),
  ).toMatch(/^401 .*unused for 90 days/);
  const system = await platform.signedIn('system-admin');
  expect((await system.call(users.listUsers, { q: idle.username })).items).toMatchObject([
    { isLocked: true },
  ]);
  await system.call(users.enableUser, { id: String(idle.accountId) });
  expect((await enter(idle.username)).steps).toEqual(['password', 'enrol']);
});

test("at level 3 no administrator can come by another's powers", async () => {
  await using platform = await startPlatform({ env });
  const [admin, system, security, auditor] = [
    await platform.signedIn('admin'),
    await platform.signedIn('system-admin'),
    await platform.signedIn('security-admin'),
    await platform.signedIn('audit-admin'),
  ];
  for (const client of [admin, system, security])
    expect(await causeOf(client, listLogEntries, {})).toMatch(/^403/);
  expect(await causeOf(admin, users.listUsers, {})).toMatch(/^403/);
  await admin.call(listStations, {});

  const person = {
    displayName: 'New',
    roles: [],
    scope: { kind: 'everything' },
    departmentId: null,
  } as const;
  const account = {
    ...person,
    roles: [],
    audience: 'operations',
    username: 'new',
    password: strong,
  };
  expect(await causeOf(auditor, users.createUser, account)).toMatch(/^403/);
  expect(await causeOf(security, users.createUser, account)).toMatch(/^409 .*system administrator/);
  expect(await causeOf(system, users.createUser, { ...account, roles: ['finance'] })).toMatch(
    /^409 .*security administrator/,
  );
  const { id } = await system.call(users.createUser, {
    ...person,
    roles: [],
    audience: 'operations',
    username: 'new',
    password: strong,
  });
  const edit = (client: TestClient, fields: object) =>
    causeOf(client, users.updateUser, { ...person, id, version: 1, ...fields });
  expect(await edit(system, { roles: ['finance'] })).toMatch(/^409/);
  expect(await edit(security, { oidcSubject: 'mine' })).toMatch(/^409/);
  expect(await edit(security, { roles: ['audit-admin'] })).toMatch(/^400/);
  expect(
    await edit(security, { id: String(security.accountId), roles: ['security-admin', 'finance'] }),
  ).toMatch(/^409/);
  expect(await edit(security, { roles: ['finance'] })).toMatch(/^200/);

  const theAuditor = { id: String(auditor.accountId) };
  expect(
    await causeOf(system, users.resetUserPassword, { ...theAuditor, password: strong }),
  ).toMatch(/^409/);
  expect(await causeOf(security, users.resetUserFactor, theAuditor)).toMatch(/^409/);
  expect(await causeOf(system, users.disableUser, theAuditor)).toMatch(/^409/);
  const role = await security.call(createRole, { audience: 'operations', name: 'Mine' });
  expect(
    await causeOf(security, authoriseRole, { ...role, version: 1, permissions: ['audit:read'] }),
  ).toMatch(/^400/);
  expect(
    await causeOf(admin, createApiKey, {
      name: 'k',
      permissions: ['user:edit'],
      endsOn: '2026-12-31',
    }),
  ).toMatch(/^400/);
  expect(
    (await auditor.call(listLogEntries, { kind: 'refusal', username: system.username })).total,
  ).toBe(5);
});

test('each number of level 3 is a setting, but logs are kept for half a year', () => {
  expect(readConfig({ ...env, EVCS_UNUSED_DAYS: '30' })).toMatchObject({
    EVCS_UNUSED_DAYS: 30,
    EVCS_MESSAGE_DAYS: 184,
    EVCS_PASSWORD_DAYS: 90,
  });
  expect(() => readConfig({ ...env, EVCS_MESSAGE_DAYS: '30' })).toThrow('at least 180');
});
