import { recordStatuses } from '../../modules/assets/index.ts';
import { receiveStations } from '../../modules/feed/index.ts';
import type { Services } from '../../platform/services.ts';
import { outagesOf } from '../world/outages.ts';
import { toProtocolStation } from '../world/protocol-station.ts';
import type { World } from '../world/world.ts';

/** Stored stations are left alone, with whatever a visitor has done to them. */
export async function seedStations(services: Services, world: World): Promise<void> {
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
