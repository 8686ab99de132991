import { expect, test } from 'vitest';
import { saveStations } from '../modules/asset-changes/save-stations.ts';
import { verifyPassword } from '../modules/identity/passwords.ts';
import { startPlatform } from '../testing/test-platform.ts';
import { loadWorld } from './load-world.ts';
import { seedDemo } from './seed-demo.ts';
import { leadingOperator } from './world/operators.ts';

test('a later start keeps the same stations, and takes its own password', async () => {
  await using platform = await startPlatform({ demo: true });
  const stored = () => platform.db.selectFrom('stations').selectAll().orderBy('id').execute();
  await seedDemo(platform, { password: 'first one' });
  const first = await stored();

  platform.setNow('2026-08-01T09:00:00+08:00');
  const accounts = await seedDemo(platform, { password: 'second one' });

  expect(first).toHaveLength(150);
  expect(await stored()).toEqual(first);
  expect(accounts.map(({ username, audience }) => `${username} ${audience}`)).toEqual([
    'admin operations',
    'duty operations',
    'finance operations',
    'gov government',
    'gov-city government',
    'operator operator',
  ]);
  const hashes = await platform.db
    .selectFrom('accounts')
    .select('passwordHash')
    .where('status', '!=', 'requested')
    .execute();
  const accepted = hashes.map(({ passwordHash }) => verifyPassword('second one', passwordHash));
  expect(await Promise.all(accepted)).toEqual(accounts.map(() => true));
});

test("each station's coordinates alone lead to its county", async () => {
  await using platform = await startPlatform({ demo: true });
  await platform.addOperator(leadingOperator.id);
  const { stations } = await loadWorld(platform);
  await saveStations(platform, {
    operatorId: leadingOperator.id,
    stations: stations.map(({ code, site }) => ({ code, name: code, position: site.position })),
  });

  const located = await platform.db.selectFrom('stations').select(['code', 'countyCode']).execute();
  expect(new Map(located.map(({ code, countyCode }) => [code, countyCode]))).toEqual(
    new Map(stations.map(({ code, site }) => [code, site.county.code])),
  );
});
