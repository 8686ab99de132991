import type { StationOverview } from '@evcs/contract/assets';
import { everything } from '@evcs/domain/scope';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { readRangeFigures, recentRange } from '../stats/index.ts';
import { countStates } from './monitor-queries.ts';
import { findStation, presentStation } from './queries.ts';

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
    recent: seesUse ? await recentUse(db, viewer, id, now) : null,
  };
}

async function recentUse(
  db: Db,
  viewer: Viewer,
  station: string,
  now: Date,
): Promise<StationOverview['recent']> {
  const range = recentRange({}, recentDays, now);
  // The caller may see this station, and so sees all of its use, wherever it stood at the time.
  const context = { db, viewer: { ...viewer, scope: everything } };
  return { ...(await readRangeFigures(context, { station, ...range }, now)), ...range };
}
