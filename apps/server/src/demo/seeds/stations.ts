import { isDeepStrictEqual } from 'node:util';
import type { Station } from '@evcs/cec102';
import { hourMs, startOfDay } from '@evcs/domain/time';
import { receiveStations } from '../../modules/feed/index.ts';
import type { Services } from '../../platform/services.ts';
import { toSpokenStation } from '../live/dialects.ts';
import { reportingDays, stationsOn } from '../world/changes.ts';
import type { World } from '../world/world.ts';

/**
 * Replays what each operator sent in the past weeks, with the clock set back, so that the register dates
 * the changes itself. Stored stations are left alone, with whatever a visitor has done to them.
 */
export async function seedStations(services: Services, world: World): Promise<void> {
  const equipped = await services.db
    .selectFrom('stations')
    .select('operatorId')
    .distinct()
    .execute();
  for (const [operator, own] of Map.groupBy(world.stations, (station) => station.operator)) {
    const operatorId = operator.id;
    if (equipped.some((stored) => stored.operatorId === operatorId)) continue;
    const source = operator.sendsFiles ? 'file' : 'push';
    let sent: Station[] = [];
    for (const day of reportingDays(world, own)) {
      const all = stationsOn(own, day).map(toSpokenStation);
      const stations = all.filter((station, index) => !isDeepStrictEqual(station, sent[index]));
      const now = () => new Date(startOfDay(day).getTime() + 10 * hourMs);
      await receiveStations({ ...services, now }, { operatorId, stations, source });
      sent = all;
    }
  }
}
