import type { InputOf } from '@evcs/contract/endpoint';
import { updateProfile } from '@evcs/contract/profile';
import { getLogEntry, listLogEntries } from '@evcs/contract/system-log';
import { maskIdNumber, maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import { assert, expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { audited, commandLineActor, recordEvent } from '../../platform/audit.ts';
import { column } from '../../platform/db/table-policy.ts';
import { hangzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { describeValue, maskValue } from './describe-value.ts';

test('the log is filtered, scoped, paged, and reads as words in both languages', async () => {
  await using platform = await startPlatform();
  const scope = { kind: 'regions' as const, regionCodes: [hangzhou] };
  const admin = await platform.signedIn('admin');
  const local = await platform.signedIn('admin', scope);
  const actor = { ...commandLineActor(), username: 'shell' };

  const lateOn14th = new Date('2026-06-14T23:59:59+08:00');
  await recordEvent(
    { db: platform.db, now: () => lateOn14th },
    { kind: 'sign-in', actor, action: { zh: '登录', en: 'Sign in' }, succeeded: false },
  );
  await audited(platform, { actor, action: { zh: '调整', en: 'Rearrange' } }, async (tx) => {
    const departments = Array.from({ length: 20 }, (_, index) => ({ name: `部门 ${index}` }));
    await tx.insertInto('departments').values(departments).execute();
    await tx
      .updateTable('accounts')
      .set({ phone: '13800001234', departmentId: 1, passwordHash: 'new' })
      .where('id', '=', admin.accountId)
      .execute();
  });
  const edit = { version: 1, displayName: local.username, phone: '13800001234', email: null };
  await local.call(updateProfile, edit);
  await local.call(updateProfile, { ...edit, version: 2, phone: '13899991234' });

  const actions = async (filters: InputOf<typeof listLogEntries>, client = admin) =>
    (await client.call(listLogEntries, filters)).items.map(({ action }) => action);
  const own = ['Edit own profile', 'Edit own profile'];
  expect(await actions({})).toEqual([...own, 'Rearrange', 'Sign in']);
  for (const filters of [
    { kind: 'sign-in' },
    { result: 'failed' },
    { to: '2026-06-14' },
  ] as const) {
    expect(await actions(filters)).toEqual(['Sign in']);
  }
  expect(await actions({ username: 'SHELL', from: '2026-06-15' })).toEqual(['Rearrange']);
  expect(await actions({ q: '部门 0' })).toEqual(['Rearrange']);
  expect(await actions({ q: '%' })).toEqual([]);
  expect(await actions({}, local)).toEqual(own);

  const [latest, , rearranged] = (await admin.call(listLogEntries, {})).items;
  assert(latest && rearranged);
  expect((await local.attempt(getLogEntry, { id: rearranged.id })).code).toBe(404);
  expect((await local.call(getLogEntry, { id: latest.id })).changes).toMatchObject([
    {
      name: local.username,
      fields: [{ label: 'Phone', before: '138****1234', after: '138****1234' }],
    },
  ]);
  const chinese = { 'accept-language': 'zh' };
  expect(await admin.call(getLogEntry, { id: rearranged.id, page: 2 }, chinese)).toMatchObject({
    action: '调整',
    changeCount: 21,
    changes: [
      {
        tableLabel: '用户',
        operation: 'changed',
        fields: [
          { label: '部门', before: null, after: '部门 0' },
          { label: '手机号', before: null, after: '138****1234' },
          { label: '密码', before: '（不记录）', after: '（已更改）' },
        ],
      },
    ],
  });

  const member = { entryId: Number(latest.id), tableName: 'members', after: { name: '示例会员' } };
  await platform.db.insertInto('auditChanges').values(member).execute();
  const tables = async (client: typeof admin) =>
    (await client.call(getLogEntry, { id: latest.id })).changes.map(({ table }) => table);
  expect([await tables(admin), await tables(local)]).toEqual([
    ['accounts', 'members'],
    ['accounts'],
  ]);
});

test('stored values are put into words, and an unknown one stays as it is', () => {
  const policyOf = (table: string, name: string) =>
    registry.auditedTables.get(table)!.columns.get(name)!;
  const tables: Record<string, string> = {
    permissions: 'roles',
    access_status: 'operators',
    details: 'piles',
  };
  const say = (name: string, value: unknown) =>
    describeValue(policyOf(tables[name] ?? 'accounts', name), value, 'en');
  expect(say('scope', { kind: 'regions', regionCodes: [hangzhou, '330200'] })).toBe(
    'Hangzhou, Ningbo',
  );
  expect(say('permissions', ['order:read', 'gone:read'])).toBe('View orders, gone:read');
  expect(say('created_at', '2026-06-14T16:00:00.5+00:00')).toBe('2026-06-15 00:00:00');
  expect(say('status', 'disabled')).toBe('Disabled');
  expect(say('access_status', 0)).toBe('Off');
  expect(describeValue(policyOf('recharges', 'status'), 1, 'zh')).toBe('已入账');
  expect(describeValue(policyOf('connectors', 'type'), 77, 'en')).toBe('unknown (77)');
  expect(say('details', { a: 0 })).toBe('{"a":0}');
});

test('phones and ID numbers are masked at any depth, and in free text', () => {
  const masks = {
    ServiceTel: maskPhone,
    mobile: maskPhone,
    idNumber: maskIdNumber,
    plate: maskPlate,
    vin: maskVin,
  };
  expect(
    maskValue(column.json({ zh: '', en: '' }, masks), {
      ServiceTel: '0571-88888888',
      people: [{ mobile: 13_800_001_234, idNumber: 'E12345678' }],
      note: '电话+8613800001234，证件 11010519491231002X',
      car: { plate: '浙A12345', vin: 'LSVAA4182E2123456' },
      orderNo: 'MA13800001234',
      energy: 13_800_001_234,
    }),
  ).toEqual({
    ServiceTel: '057******8888',
    people: [{ mobile: '138****1234', idNumber: '*********' }],
    note: '电话+86138****1234，证件 110***********002X',
    car: { plate: '浙A***45', vin: 'LSV**********3456' },
    orderNo: 'MA13800001234',
    energy: 13_800_001_234,
  });
});
