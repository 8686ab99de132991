import type { Audience } from '@evcs/domain/audiences';
import { linkMode } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { addOperator } from '../modules/operators/index.ts';
import type { Tx } from '../platform/db/db.ts';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import { endEarlierOrders } from './earlier-orders.ts';
import { seedOutages } from './status-history.ts';
import { loadWorld } from './load-world.ts';
import { accounts, seedAccounts } from './seeds/accounts.ts';
import { seedAnnouncements } from './seeds/announcements.ts';
import { seedApplication } from './seeds/application.ts';
import { seedStations } from './seeds/stations.ts';
import { operators } from './world/operators.ts';
import type { World } from './world/world.ts';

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
  seedOutages,
  endEarlierOrders,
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
