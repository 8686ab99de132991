import { listStations } from '@evcs/contract/assets';
import {
  createDepartment,
  getDepartmentTree,
  listDepartments,
  removeDepartment,
  updateDepartment,
} from '@evcs/contract/departments';
import {
  addMenuLink,
  getMenuTree,
  moveMenu,
  removeMenuLink,
  restoreMenus,
  updateMenu,
} from '@evcs/contract/menus';
import {
  authoriseRole,
  createRole,
  getPermissionTree,
  listRoles,
  removeRole,
  updateRole,
} from '@evcs/contract/roles';
import { getRouters, getUserInfo, signIn } from '@evcs/contract/session';
import {
  approveUser,
  createUser,
  disableUser,
  enableUser,
  getUserOptions,
  listUsers,
  rejectUser,
  resetUserPassword,
  revealUser,
  signOutUser,
  updateUser,
} from '@evcs/contract/users';
import { audiences } from '@evcs/domain/audiences';
import { permissionsOfAudience } from '@evcs/domain/permissions';
import { everything } from '@evcs/domain/scope';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { transact } from '../../../platform/db/transact.ts';
import { hangzhou, ningbo, operatorId, xihu } from '../../../testing/examples.ts';
import { createTestClient } from '../../../testing/test-client.ts';
import { startPlatform, testPassword, type TestPlatform } from '../../../testing/test-platform.ts';
import { createAccount } from '../create-account.ts';
import { startSession } from '../sign-in/sessions.ts';

let platform: TestPlatform;
let admin: Awaited<ReturnType<TestPlatform['signedIn']>>;

beforeAll(async () => {
  platform = await startPlatform();
  admin = await platform.signedIn('admin');
  await platform.addOperator(operatorId);
});
afterAll(() => platform[Symbol.asyncDispose]());

const regions = (...regionCodes: string[]) => ({ kind: 'regions' as const, regionCodes });
const ofOperator = { kind: 'operator' as const, operatorId };
const refused = (code: number, reason: string) => ({ code, msg: expect.stringContaining(reason) });
const flatten = <Node extends { children?: Node[] }>(nodes: Node[] = []): Node[] =>
  nodes.flatMap((node) => [node, ...flatten(node.children)]);

const draft = (username: string, more = {}) => ({
  audience: 'operations' as const,
  username,
  displayName: username,
  password: testPassword,
  roles: ['operations'],
  departmentId: null,
  scope: everything,
  ...more,
});

async function addUser(username: string, more = {}) {
  const input = draft(username, more);
  const { id } = await admin.call(createUser, input);
  const token = await startSession(platform.db, Number(id), platform.now());
  const client = createTestClient(await platform.server(input.audience), token);
  return { ...client, id, edit: { ...input, id, version: 1 } };
}

async function addRole(name: string, permissions: string[]) {
  const { id } = await admin.call(createRole, { audience: 'operations', name });
  await admin.call(authoriseRole, { id, version: 1, permissions });
  return id;
}

async function addDepartment(name: string, more = {}) {
  const input = { name, parentId: null, scope: null, ...more };
  return { ...input, ...(await admin.call(createDepartment, input)), version: 1 };
}

const addRequest = async (username: string, more = {}) => {
  const request = {
    ...draft(username),
    roles: [],
    scope: null,
    status: 'requested' as const,
    ...more,
  };
  return String(await transact(platform.db, (tx) => createAccount(tx, request, platform.now())));
};

test("a number in a request's note is masked", async () => {
  await addRequest('caller', { requestNote: '请回电 13800138000' });
  const { items } = await admin.call(listUsers, { q: 'caller' });
  expect(items).toMatchObject([{ requestNote: '请回电 138****8000' }]);
});

test('an account is added, edited, masked, signed out and disabled', async () => {
  const secrets = { phone: '13800138000', idNumber: '11010519491231002X' };
  const user = await addUser('clerk', {
    phone: '+86 138-0013-8000',
    idNumber: '11010519491231002x',
    oidcSubject: 'sub-1',
  });
  const { id } = user;
  const masked = { phone: '138****8000', idNumber: '110***********002X' };
  const { items } = await admin.call(listUsers, { q: 'CLERK', role: 'operations' });
  expect(items).toMatchObject([{ ...masked, scopeName: 'Everything' }]);

  await admin.call(updateUser, { ...user.edit, ...masked, roles: ['finance'] });
  expect(await admin.call(revealUser, { id })).toEqual(secrets);
  expect(
    await platform.db
      .selectFrom('auditEntries')
      .selectAll()
      .orderBy('id', 'desc')
      .executeTakeFirst(),
  ).toMatchObject({
    action: revealUser.action,
    subject: id,
  });
  expect((await user.call(getUserInfo, {})).roles).toEqual(['finance']);

  for (const [endpoint, input, answer] of [
    [updateUser, user.edit, refused(409, 'Someone else has changed')],
    [updateUser, { ...user.edit, version: 2, phone: '139****8000' }, refused(400, 'whole number')],
    [createUser, draft('Clerk'), refused(409, 'username is taken')],
    [createUser, draft('a', { oidcSubject: 'sub-1' }), refused(409, 'linked to another')],
    [createUser, draft('a', { roles: ['government'] }), refused(400, "this account's console")],
    [createUser, draft('a', { scope: regions('110101') }), refused(400, 'not a region')],
    [
      createUser,
      draft('a', { scope: { ...ofOperator, operatorId: 'X' } }),
      refused(400, 'no such operator'),
    ],
    [
      createUser,
      draft('a', { audience: 'operator', roles: ['operator'] }),
      refused(400, 'must have one operator'),
    ],
    [
      createUser,
      draft('a', { audience: 'government', roles: ['government'], scope: ofOperator }),
      refused(400, 'cannot have an operator'),
    ],
  ] as const) {
    expect(await admin.attempt(endpoint, input)).toMatchObject(answer);
  }

  await admin.call(disableUser, { id });
  await admin.call(enableUser, { id });
  expect((await user.attempt(getUserInfo)).code).toBe(416);
  await admin.call(resetUserPassword, { id, password: 'another one' });
  const stranger = await platform.stranger('operations');
  const { token } = await stranger.call(signIn, { username: 'clerk', password: 'another one' });
  await admin.call(signOutUser, { id });
  expect((await stranger.attempt(getUserInfo, {}, { token })).code).toBe(416);
});

test('a request becomes an account only by approval', async () => {
  const id = await addRequest('newcomer');
  const grants = { roles: ['finance'], departmentId: null, scope: regions(xihu) };
  expect(await admin.attempt(enableUser, { id })).toMatchObject(refused(409, 'not yet approved'));
  await admin.call(approveUser, { id, ...grants });
  expect((await admin.call(listUsers, { q: 'newcomer' })).items).toMatchObject([
    { status: 'active', roles: [{ id: 'finance' }], scope: grants.scope },
  ]);
  expect(await admin.attempt(rejectUser, { id })).toMatchObject(
    refused(409, 'already been decided'),
  );

  const applicant = await addRequest('applicant', { audience: 'operator' });
  expect(await admin.attempt(approveUser, { ...grants, id: applicant })).toMatchObject(
    refused(409, 'application'),
  );
  await admin.call(rejectUser, { id: await addRequest('unwanted') });
  expect((await admin.call(listUsers, { q: 'unwanted' })).total).toBe(0);
});

test('a custom role holds from the next call, and the tree offers every permission', async () => {
  const id = await addRole('Viewer', ['station:read']);
  const user = await addUser('viewer', { roles: [id] });
  expect((await user.attempt(listStations)).code).toBe(200);
  await admin.call(authoriseRole, { id, version: 2, permissions: [] });
  expect((await user.attempt(listStations)).code).toBe(403);

  const copy = await admin.call(createRole, {
    audience: 'government',
    name: 'Copy',
    copyOf: 'government',
  });
  const [builtIn, , copied] = (await admin.call(listRoles, { audience: 'government' })).items;
  expect(copied).toMatchObject({ ...copy, builtIn: false, permissions: builtIn?.permissions });
  expect((await admin.call(listRoles, { q: 'official' })).items).toEqual([builtIn]);

  for (const [endpoint, input, answer] of [
    [authoriseRole, { id, version: 2, permissions: [] }, refused(409, 'Someone else')],
    [
      authoriseRole,
      { ...copy, version: 1, permissions: ['user:read'] },
      refused(400, 'has no permission'),
    ],
    [authoriseRole, { id: 'finance', version: 1, permissions: [] }, refused(409, 'built-in')],
    [updateRole, { ...copy, version: 1, name: 'viewer' }, refused(409, 'already exists')],
    [createRole, { audience: 'operator', name: '财务人员' }, refused(409, 'already exists')],
    [removeRole, { id }, refused(409, 'still in use')],
    [removeRole, copy, { code: 200 }],
  ] as const) {
    expect(await admin.attempt(endpoint, input)).toMatchObject(answer);
  }

  for (const audience of audiences) {
    const offered = flatten(await admin.call(getPermissionTree, { audience })).flatMap(
      ({ needs }) => needs,
    );
    expect(new Set(offered)).toEqual(new Set(permissionsOfAudience(audience)));
  }
});

test('departments form a tree whose scopes are inherited', async () => {
  const top = await addDepartment('Top', { scope: regions(ningbo) });
  const middle = await addDepartment('Middle', { parentId: top.id });
  const low = await addDepartment('Low', { parentId: middle.id });
  const official = await addUser('official', {
    audience: 'government',
    roles: ['government'],
    departmentId: low.id,
    scope: null,
  });
  const scopeSeen = async () => (await official.call(getUserInfo, {})).scope.name;
  expect(await scopeSeen()).toBe('Ningbo');
  expect((await admin.call(listUsers, { department: top.id })).items).toMatchObject([
    { id: official.id },
  ]);
  expect(await admin.call(getDepartmentTree, {})).toMatchObject(
    [top, middle, low].map(({ id }) => ({ id, userCount: 1 })),
  );
  expect((await admin.call(listDepartments, { q: 'low' })).items).toMatchObject([
    { fullName: 'Top / Middle / Low', scope: null, scopeName: 'Ningbo', userCount: 1 },
  ]);

  for (const [endpoint, input, answer] of [
    [updateDepartment, { ...top, parentId: low.id }, refused(400, 'under itself')],
    [updateDepartment, { ...top, parentId: top.id }, refused(400, 'under itself')],
    [
      updateDepartment,
      { ...top, scope: ofOperator },
      refused(400, 'official cannot have an operator'),
    ],
    [updateDepartment, { ...top, version: 0 }, refused(409, 'Someone else')],
    [createDepartment, { ...middle, name: 'middle' }, refused(409, 'already there')],
    [removeDepartment, top, refused(409, 'departments under it')],
    [removeDepartment, low, refused(409, 'still has users')],
  ] as const) {
    expect(await admin.attempt(endpoint, input)).toMatchObject(answer);
  }

  await admin.call(updateDepartment, { ...middle, scope: regions(hangzhou) });
  expect(await scopeSeen()).toBe('Hangzhou');
  await admin.call(updateDepartment, { ...low, parentId: null });
  expect(await scopeSeen()).toBe('');

  const [a, b] = [await addDepartment('A'), await addDepartment('B')];
  const moves = await Promise.all([
    admin.attempt(updateDepartment, { ...a, parentId: b.id }),
    admin.attempt(updateDepartment, { ...b, parentId: a.id }),
  ]);
  expect(new Set(moves.map(({ code }) => code))).toEqual(new Set([200, 400]));
});

test('nobody grants what they lack, or reaches beyond their scope', async () => {
  const managing = permissionsOfAudience('operations').filter((name) =>
    /^(user|role|department|menu):/.test(name),
  );
  const role = await addRole('City manager', managing);
  const shared = await addRole('Shared', []);
  const province = await addDepartment('Province', { scope: everything });
  const city = await addDepartment('City', { parentId: province.id, scope: regions(hangzhou) });
  const inCity = { roles: [role], departmentId: city.id, scope: null };
  const manager = await addUser('manager', inCity);
  const stronger = await addUser('stronger', { ...inCity, roles: ['finance'] });
  const outsider = await addUser('outsider', { roles: [shared], scope: regions(hangzhou, ningbo) });
  const request = await addRequest('local', { departmentId: city.id });

  const seen = (await manager.call(listUsers, {})).items.map(({ id }) => id);
  expect(seen).toEqual(expect.arrayContaining([manager.id, stronger.id, request]));
  expect(seen).not.toContain(outsider.id);
  expect((await manager.call(getDepartmentTree, {})).map(({ id }) => id)).not.toContain(
    province.id,
  );
  expect((await manager.call(getUserOptions, {})).roles).toContainEqual(
    expect.objectContaining({ id: 'finance', grantable: false }),
  );

  const lacking = refused(400, 'you lack');
  const beyond = refused(400, 'within your own');
  const tooStrong = refused(409, 'you lack');
  for (const [endpoint, input, answer] of [
    [updateUser, { ...manager.edit, roles: [role, 'admin'] }, lacking],
    [updateUser, { ...manager.edit, scope: everything }, beyond],
    [
      updateUser,
      { ...manager.edit, departmentId: province.id },
      refused(400, 'no such department'),
    ],
    [createUser, draft('b', { ...inCity, scope: regions(xihu, ningbo) }), beyond],
    [createUser, draft('b', { ...inCity, scope: ofOperator }), beyond],
    [createUser, draft('b', { ...inCity, departmentId: null }), beyond],
    [approveUser, { ...inCity, id: request, roles: ['finance'] }, lacking],
    [authoriseRole, { id: role, version: 2, permissions: ['order:read'] }, lacking],
    [
      authoriseRole,
      { id: shared, version: 2, permissions: ['user:read'] },
      refused(409, 'beyond your scope'),
    ],
    [createRole, { audience: 'operations', name: 'Mine', copyOf: 'admin' }, lacking],
    [updateDepartment, { ...city, scope: null }, beyond],
    [updateDepartment, { ...city, scope: regions(xihu) }, tooStrong],
    [updateDepartment, province, { code: 404 }],
    [restoreMenus, { audience: 'government' }, refused(409, 'everything')],
    [updateDepartment, { ...city, name: 'Renamed' }, { code: 200 }],
    [createUser, draft('b', { ...inCity, scope: regions(xihu) }), { code: 200 }],
  ] as const) {
    expect(await manager.attempt(endpoint, input)).toMatchObject(answer);
  }
  for (const endpoint of [updateUser, resetUserPassword, disableUser, enableUser, signOutUser]) {
    expect(await manager.attempt(endpoint, stronger.edit)).toMatchObject(tooStrong);
    expect((await manager.attempt(endpoint, outsider.edit)).code).toBe(404);
  }
  expect((await manager.attempt(revealUser, outsider.edit)).code).toBe(404);
});

test('the routes follow changes to the menus, which cannot lock their own screen', async () => {
  const audience = 'operations';
  const routes = () => admin.call(getRouters, {});
  const metas = async () => flatten(await routes()).map(({ meta }) => meta);
  const change = (id: string, changes: object) =>
    admin.attempt(updateMenu, { audience, id, version: 0, ...changes });
  const original = await routes();
  const url = 'https://example.org/help';

  await change('/evcs/userManagement', { title: '账号', titleEn: 'Accounts', hidden: true });
  await change('/evcs/systemLog', { disabled: true });
  await change('user:reveal', { disabled: true });
  await admin.call(addMenuLink, { audience, parentId: '/evcs', url, title: '帮助' });
  await admin.call(moveMenu, { audience, id: '/home/index', direction: 'down' });

  expect(await metas()).toContainEqual(
    expect.objectContaining({ title: '账号', titleEn: 'Accounts', hidden: true }),
  );
  expect(await metas()).not.toContainEqual(expect.objectContaining({ permission: 'audit:read' }));
  expect((await routes())[1]?.path).toBe('/home/index');
  expect((await routes()).find(({ path }) => path === '/evcs')?.children?.at(-1)).toMatchObject({
    path: url,
    meta: { title: '帮助', target: '_blank' },
  });
  expect((await admin.attempt(revealUser, { id: String(admin.accountId) })).code).toBe(403);
  expect(
    flatten(await admin.call(getMenuTree, { audience: 'government' })).filter(
      ({ changed }) => changed,
    ),
  ).toEqual([]);

  expect(await change('/evcs/userManagement', { title: 'x' })).toMatchObject(
    refused(409, 'Someone else'),
  );
  for (const id of ['/evcs', '/evcs/menuManagement', 'menu:edit']) {
    expect(await change(id, { disabled: true })).toMatchObject(refused(409, 'bring it back'));
  }
  expect(await change('/evcs', { hidden: true })).toMatchObject(refused(409, 'bring it back'));
  const link = { audience, parentId: null, url, title: 'x' };
  expect(await admin.attempt(addMenuLink, link)).toMatchObject(refused(409, 'already has'));
  expect(await admin.attempt(addMenuLink, { ...link, url: 'example.org' })).toMatchObject(
    refused(400, 'https://'),
  );
  expect(await admin.attempt(removeMenuLink, { audience, id: '/evcs' })).toMatchObject(
    refused(409, 'built-in'),
  );

  await admin.call(restoreMenus, { audience, id: 'user:reveal' });
  expect((await admin.attempt(revealUser, { id: String(admin.accountId) })).code).toBe(200);
  await admin.call(removeMenuLink, { audience, id: url });
  expect(JSON.stringify(await routes())).not.toContain(url);
  await admin.call(restoreMenus, { audience });
  expect(await routes()).toEqual(original);
});

// Last, because either administrator may be the one that goes.
test('the last administrator stays, even when two disable each other at once', async () => {
  const id = String(admin.accountId);
  const last = refused(409, 'last administrator');
  const own = { ...draft('own'), id, version: 1, roles: ['admin'] };
  expect(await admin.attempt(disableUser, { id })).toMatchObject(last);
  expect(await admin.attempt(updateUser, { ...own, roles: ['finance'] })).toMatchObject(last);
  expect(await admin.attempt(updateUser, { ...own, scope: regions(hangzhou) })).toMatchObject(last);

  const office = await addDepartment('Office', { scope: everything });
  await admin.call(updateUser, { ...own, departmentId: office.id, scope: null });
  expect(await admin.attempt(updateDepartment, { ...office, scope: null })).toMatchObject(last);

  const second = await addUser('second', { roles: ['admin'] });
  const answers = await Promise.all([
    admin.attempt(disableUser, second.edit),
    second.attempt(disableUser, { id }),
  ]);
  expect(answers.filter(({ code }) => code === 200)).toHaveLength(1);
});
