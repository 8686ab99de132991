import type { Audience } from '@evcs/domain/audiences';
import { sql } from 'kysely';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import { seedAnnouncements } from './seeds/announcements.ts';
import { loadWorld } from './load-world.ts';
import { accounts, seedAccounts } from './seeds/accounts.ts';
import { seedApplication } from './seeds/application.ts';
import { seedOperators } from './seeds/operators.ts';
import { seedStations } from './seeds/stations.ts';
import type { World } from './world/world.ts';

/** Each runs at every start, in this order, and stores only what is missing. */
const seeds: ((services: Services, world: World) => Promise<void>)[] = [
  seedStations,
  seedAnnouncements,
  seedApplication,
];

/** Stores whatever of the demo is missing, but for its orders, and names the accounts. */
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
