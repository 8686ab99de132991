import type { Audience } from '@evcs/domain/audiences';
import { linkMode } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { recordStatuses } from '../modules/assets/index.ts';
import { receiveStations } from '../modules/feed/index.ts';
import { addOperator } from '../modules/operators/index.ts';
import type { Tx } from '../platform/db/db.ts';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import { loadWorld } from './load-world.ts';
import { accounts, seedAccounts } from './seeds/accounts.ts';
import { seedAnnouncements } from './seeds/announcements.ts';
import { seedApplication } from './seeds/application.ts';
import { operators } from './world/operators.ts';
import { outagesOf } from './world/outages.ts';
import { toProtocolStation } from './world/protocol-station.ts';
import type { World } from './world/world.ts';

/** Stored stations are left alone, with whatever a visitor has done to them. */
async function seedStations(services: Services, world: World): Promise<void> {
  const equipped = await services.db
    .selectFrom('stations')
    .select('operatorId')
    .distinct()
    .execute();
  for (const [operator, own] of Map.groupBy(world.stations, (station) => station.operator)) {
    const operatorId = operator.id;
    if (equipped.some((stored) => stored.operatorId === operatorId)) continue;
    await receiveStations(services, { operatorId, stations: own.map(toProtocolStation) });
    if (operator.sendsFiles) continue;
    // Outages are recorded with the times when they began, so that the screens show their age.
    await recordStatuses(services, { operatorId, statuses: own.flatMap(outagesOf) });
  }
}

async function seedOperators(tx: Tx, services: Services): Promise<void> {
  const stored = await tx.selectFrom('operators').select('id').execute();
  for (const [index, { id, name, type, sendsFiles }] of operators.entries()) {
    if (stored.some((each) => each.id === id)) continue;
    await addOperator(tx, services, {
      id,
      name,
      type,
      linkMode: sendsFiles ? linkMode.code.file : linkMode.code.feed,
      contactName: '示例联系人',
      contactPhone: `1000000010${index + 1}`,
      address: `浙江省示例路${index + 1}号`,
    });
  }
}

/** Each runs at every start, in this order, and stores only what is missing. */
const seeds: ((services: Services, world: World) => Promise<void>)[] = [
  seedStations,
  seedAnnouncements,
  seedApplication,
];

/** Stores whatever is missing of the demo, apart from its orders, and returns the accounts. */
export async function seedDemo(
  services: Services,
  { password }: { password: string },
): Promise<{ username: string; audience: Audience; description: string }[]> {
  await transact(services.db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs demo'))`.execute(tx);
    await seedOperators(tx, services);
    await seedAccounts(tx, password, services.now());
  });

  const world = await loadWorld(services);
  for (const seed of seeds) await seed(services, world);
  return accounts.map(({ username, audience, description }) => ({
    username,
    audience,
    description,
  }));
}
