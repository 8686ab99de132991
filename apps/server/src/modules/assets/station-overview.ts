import type { StationOverview } from '@evcs/contract/assets';
import { everything } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { presentUsage, queryUsage } from '../stats/index.ts';
import { countStates } from './monitor-queries.ts';
import { findStation, presentStation } from './queries.ts';

/** What a station had in service, summed over a range of days: the denominators of utilisation. */
function stationCapacity(db: Db, stationId: number, from: string, to: string) {
  const days = sql`greatest(0, ${to}::date + 1 - greatest(day, ${from}::date))`;
  return db
    .selectFrom('stationAssetSums')
    .select([
      sql<number | null>`sum(connectors * ${days})`.as('connectorDays'),
      sql<number | null>`sum(rated_w * ${days})::float8`.as('wattDays'),
    ])
    .where('stationId', '=', stationId)
    .executeTakeFirstOrThrow();
}

const recentDays = 30;

export async function readStationOverview(
  db: Db,
  viewer: Viewer,
  id: string,
  now: Date,
): Promise<StationOverview> {
  const station = await findStation(db, viewer, id, now);
  const seesUse = viewer.permissions.some((held) => held === 'order:read' || held === 'stats:read');
  return {
    ...presentStation(station, viewer),
    hostedOperatorName: station.hostedOperatorName,
    reportedStatus: station.reportedStatus,
    details: station.details,
    live: await countStates(db, viewer, { station: id }, now),
    recent: seesUse ? await recentUse(db, station.id, dayOf(now)) : null,
  };
}

const ratio = (part: number, whole: number | null): number | null => (whole ? part / whole : null);

async function recentUse(
  db: Db,
  stationId: number,
  to: string,
): Promise<StationOverview['recent']> {
  const from = addDays(to, 1 - recentDays);
  // The caller may see this station, and so sees all of its use, wherever it stood at the time.
  const filters = { station: String(stationId) };
  const sums = (await queryUsage(db, { scope: everything, filters, range: { from, to } })).total();
  const { connectorDays, wattDays } = await stationCapacity(db, stationId, from, to);
  const usage = presentUsage(sums);
  // If there are orders but none is on a known connector, the connectors' utilisation is unknown.
  const isCounted = sums.orders === 0 || sums.connectorOrders > 0;
  const isRated = sums.orders === 0 || sums.connectorOrders > sums.unratedOrders;
  return {
    ...usage,
    from,
    to,
    timeUtilisation: isCounted ? ratio(sums.connectorSeconds / 86_400, connectorDays) : null,
    powerUtilisation:
      isRated && usage.energyKwh !== null ? ratio(sums.connectorWh / 24, wattDays) : null,
    countedShare: ratio(sums.connectorOrders, sums.orders),
  };
}
