import type { Audience } from '@evcs/domain/audiences';
import { sql } from 'kysely';
import type { StationDraft } from '../modules/assets/station-draft.ts';
import { addOperator } from '../modules/operators/add-operator.ts';
import type { Tx } from '../platform/db/db.ts';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import { saveStations } from '../workflows/save-stations.ts';
import { accounts, seedAccounts } from './accounts.ts';
import { loadWorld } from './load-world.ts';
import { operators } from './world/operators.ts';
import type { DemoStation } from './world/world.ts';

async function seedOperators(tx: Tx, services: Services): Promise<void> {
  const stored = await tx.selectFrom('operators').select('id').execute();
  for (const operator of operators) {
    if (!stored.some(({ id }) => id === operator.id)) await addOperator(tx, services, operator);
  }
}

function toDraft(station: DemoStation): StationDraft {
  const { code, name, address, status, inServiceOn, site, layout, piles } = station;
  return {
    code,
    name,
    address,
    status,
    inServiceOn,
    areaCode: site.county.code,
    position: site.position,
    type: layout.type,
    siteKind: layout.siteKind,
    piles: piles.map((pile) => ({
      ...pile,
      inServiceOn,
      connectors: pile.connectors.map((connector) => ({ ...connector, inServiceOn })),
    })),
  };
}

/** Stores whichever of the demo's operators, accounts and stations are missing, and names the accounts. */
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
  // Stored stations are left alone, with whatever a visitor has done to them.
  const equipped = await services.db
    .selectFrom('stations')
    .select('operatorId')
    .distinct()
    .execute();
  for (const [operatorId, own] of Map.groupBy(world.stations, ({ operator }) => operator.id)) {
    if (equipped.some((stored) => stored.operatorId === operatorId)) continue;
    await saveStations(services, { operatorId, stations: own.map(toDraft) });
  }
  return accounts.map(({ username, audience, description }) => ({
    username,
    audience,
    description,
  }));
}
