import * as keys from '@evcs/contract/api-keys';
import { listStations } from '@evcs/contract/assets';
import { listOrders } from '@evcs/contract/orders';
import { changePassword } from '@evcs/contract/profile';
import { listLogEntries } from '@evcs/contract/system-log';
import { createUser, disableUser } from '@evcs/contract/users';
import { expect, test } from 'vitest';
import { hangzhou, ningbo, yinzhou } from '../../../testing/examples.ts';
import { anOldStation, causeOf, startSupervision } from '../../../testing/supervision-scene.ts';
import { createTestClient } from '../../../testing/test-client.ts';

const regions = (code: string) => ({ kind: 'regions' as const, regionCodes: [code] });

test('a key has only its own permissions and scope, until it ends or is revoked', async () => {
  await using scene = await startSupervision();
  const { platform } = scene;
  await scene.save([anOldStation('S1'), anOldStation('S2', { areaCode: yinzhou })]);
  const [admin, staff] = [await platform.signedIn('admin'), await platform.signedIn('operations')];
  const asked = {
    name: 'Reports',
    permissions: ['station:read'],
    scope: regions(ningbo),
    endsOn: '2025-12-02',
  };
  const use = async (key: string, audience: 'operations' | 'government' = 'operations') =>
    createTestClient(await platform.server(audience), key);

  for (const change of [
    { permissions: ['user:edit'] },
    { permissions: ['api-key:create'] },
    { endsOn: '2025-11-30' },
    { endsOn: '2028-01-01' },
  ])
    expect(await causeOf(staff, keys.createApiKey, { ...asked, ...change })).toMatch(/^400/);
  expect(await causeOf(await scene.city(hangzhou), keys.createApiKey, asked)).toMatch(
    /^400 .*own scope/,
  );
  const { id, key } = await staff.call(keys.createApiKey, asked);
  const program = await use(key);
  expect((await program.call(listStations, {})).items.map(({ stationId }) => stationId)).toEqual([
    'S2',
  ]);
  expect(await causeOf(program, listOrders, {})).toMatch(/^403/);
  expect(
    await causeOf(program, changePassword, {
      currentPassword: 'x',
      newPassword: 'another one',
      repeatedPassword: 'another one',
    }),
  ).toMatch(/^403/);
  expect(await causeOf(await use(key, 'government'), listStations, {})).toMatch(/^401/);
  for (const table of ['apiKeys', 'auditChanges', 'idempotencyKeys'] as const)
    expect(JSON.stringify(await platform.db.selectFrom(table).selectAll().execute())).not.toContain(
      key.slice(0, -4),
    );
  expect((await admin.call(listLogEntries, { kind: 'refusal' })).items[1]).toMatchObject({
    username: staff.username,
    apiKey: 'Reports',
    subject: 'GET /api/orders',
  });

  // A key that may add users gives them no more than it has itself.
  const narrow = await use(
    (await admin.call(keys.createApiKey, { ...asked, scope: null, permissions: ['user:edit'] }))
      .key,
  );
  const user = {
    audience: 'operations',
    username: 'mole',
    displayName: 'M',
    password: 'long enough',
    roles: ['admin'],
    scope: { kind: 'everything' },
    departmentId: null,
  };
  expect(await causeOf(narrow, createUser, user)).toMatch(/^400 .*cannot grant/);

  expect(await causeOf(admin, keys.revokeOwnApiKey, { id })).toMatch(/^404/);
  const lasting = await use(
    (await staff.call(keys.createApiKey, { ...asked, name: 'Later', endsOn: '2026-06-01' })).key,
  );
  await admin.call(keys.revokeApiKey, { id });
  expect(await causeOf(program, listStations, {})).toMatch(/^416 .*revoked/);
  scene.goTo('2025-12-03');
  expect(await causeOf(narrow, createUser, user)).toMatch(/^416 .*ended on 2025-12-02/);
  await lasting.call(listStations, {});
  await (await platform.signedIn('admin')).call(disableUser, { id: String(staff.accountId) });
  expect(await causeOf(lasting, listStations, {})).toMatch(/^416 .*disabled/);
});
