import { getConnectorPower, getPilePower, getStationPower } from '@evcs/contract/power';
import { toKw } from '@evcs/domain/energy';
import type { Scope } from '@evcs/domain/scope';
import { dayOf, minutesAfter, startOfDay, toIso } from '@evcs/domain/time';
import { maxBy } from 'es-toolkit/array';
import type { Db } from '../../platform/db/db.ts';
import { route } from '../../transports/http/route.ts';
import { findAsset } from '../assets/index.ts';

async function readLatest(db: Db, scope: Scope, kind: 'piles' | 'connectors', id: string) {
  const asset = await findAsset(db, scope, kind, id);
  const row = await db
    .selectFrom(kind === 'piles' ? 'pilePower' : 'connectorPower')
    .select(['at', 'watts'])
    .where('assetId', '=', asset.id)
    .executeTakeFirst();
  return { latest: row ? { at: toIso(row.at), kw: toKw(row.watts) } : null };
}

export const powerRoutes = [
  route(getStationPower, async ({ db, viewer, input, now }) => {
    const station = await findAsset(db, viewer.scope, 'stations', input.id);
    const own = db.selectFrom('stationPower').where('stationId', '=', station.id);
    const days = (await own.select('day').orderBy('day', 'desc').execute()).map((row) => row.day);
    const day = input.day ?? days[0] ?? dayOf(now());
    const row = await own.select(['minutes', 'watts']).where('day', '=', day).executeTakeFirst();
    const readings = (row?.minutes ?? [])
      .map((minute, index) => ({
        at: toIso(minutesAfter(startOfDay(day), minute)),
        kw: toKw(Number(row?.watts[index])),
      }))
      .toSorted((one, other) => (one.at < other.at ? -1 : 1));
    return { day, days, readings, peak: maxBy(readings, ({ kw }) => kw) ?? null };
  }),
  route(getPilePower, ({ db, viewer, input }) => readLatest(db, viewer.scope, 'piles', input.id)),
  route(getConnectorPower, ({ db, viewer, input }) =>
    readLatest(db, viewer.scope, 'connectors', input.id),
  ),
];
