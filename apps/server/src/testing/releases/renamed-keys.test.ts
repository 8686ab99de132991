import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { flatten, readMenus } from '../../modules/identity/menus/menu-tree.ts';
import { emptySchema } from '../../platform/backup/schema.ts';
import { applyMigrations } from '../../platform/db/migrate.ts';
import { migrations } from '../../platform/db/migrations/index.ts';
import { emptyDatabase } from '../empty-database.ts';

/** Stores rows in the schema of 3.2.0, and then migrates them. */
async function upgrade(statements: string[]) {
  const database = await emptyDatabase();
  const released = Object.keys(migrations).filter((name) => name < '0024');
  await database.db.transaction().execute(async (tx) => {
    await emptySchema(tx);
    await applyMigrations(tx, released);
    for (const statement of statements) await sql.raw(statement).execute(tx);
  });
  await database.db.transaction().execute((tx) => applyMigrations(tx));
  return { db: database.db, [Symbol.asyncDispose]: database.close };
}

test('the details that 3.2.0 imported take the names that the feed uses, and the feed wins', async () => {
  const imported = {
    phone: '0571-00000001',
    hours: '全天',
    tariff: '1.2元',
    owner: '示例',
    bays: 8,
  };
  const stored = [imported, { ...imported, serviceTel: '400', parkFee: '免费' }, { bays: 0 }, {}];
  await using upgraded = await upgrade([
    `insert into operators (id, name, audit_status, access_status, link_mode, created_at)
      values ('MA0000001', '示例运营商', 1, 1, 1, now())`,
    ...stored.map(
      (
        details,
        index,
      ) => `insert into stations (operator_id, code, name, reported_status, details, first_active_on, updated_at)
        values ('MA0000001', 'S${index}', '示例站', 50, '${JSON.stringify(details)}', '2026-01-01', now())`,
    ),
  ]);

  const renamed = {
    serviceTel: '0571-00000001',
    openingHours: '全天',
    electricityFee: '1.2元',
    ownerId: '示例',
    parkingSpaces: 8,
  };
  const rows = await upgraded.db.selectFrom('stations').select('details').orderBy('code').execute();
  expect(rows.map(({ details }) => details)).toEqual([
    renamed,
    { ...renamed, serviceTel: '400', parkFee: '免费' },
    { parkingSpaces: 0 },
    {},
  ]);
  const owners = await upgraded.db.selectFrom('owners').select(['code', 'name']).execute();
  expect(Object.fromEntries(owners.map(({ code, name }) => [code, name]))).toEqual({
    MA0000001: null,
    示例: '示例',
  });
});

test('what 3.2.0 stored for a /government/ address passes to the screen itself', async () => {
  await using upgraded = await upgrade([
    `insert into menus (audience, path, parent_path, title, hidden, disabled) values
      ('government', '/government', null, null, null, true),
      ('government', '/government/order/list', null, '副本', null, true),
      ('government', '/order/list', null, '订单', null, false),
      ('government', '/government/baseInfo/station/monitor', null, '地图', true, true),
      ('government', '/government/order', null, null, null, false),
      ('government', '/order', null, null, null, true),
      ('government', 'https://example.com/', '/government/baseInfo', '链接', null, false)`,
  ]);

  const menus = flatten(await readMenus(upgraded.db, 'government'));
  const find = (path: string) => menus.find(({ id }) => id === path);
  expect(find('/order/list')).toMatchObject({ title: '订单', disabled: true });
  expect(find('/baseInfo/station/monitor')).toMatchObject({
    title: '地图',
    hidden: true,
    disabled: true,
  });
  expect(find('/order')?.disabled).toBe(true);
  expect(find('/baseInfo')?.disabled).toBe(false);
  expect(find('/baseInfo')?.children.map(({ id }) => id)).toContain('https://example.com/');
  const left = upgraded.db.selectFrom('menus').select('path').where('path', 'like', '/government%');
  expect(await left.execute()).toEqual([]);
});

test('the roles of 3.2.0 that read assets or alarms may read equipment alarms', async () => {
  await using upgraded = await upgrade([
    `insert into roles (code, audience, name, permissions) values
      ('a', 'government', 'a', '{station:read}'), ('b', 'operations', 'b', '{alarm:read}'),
      ('c', 'operations', 'c', '{order:read}')`,
  ]);
  const roles = upgraded.db.selectFrom('roles').select('permissions').orderBy('code');
  expect(await roles.where('name', 'is not', null).execute()).toEqual([
    { permissions: ['station:read', 'equipment-alarm:read'] },
    { permissions: ['alarm:read', 'equipment-alarm:read'] },
    { permissions: ['order:read'] },
  ]);
});
