import type { ReportPart } from '@evcs/contract/reports';
import { addDays, dayOf, hourMs } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, equals, inScope } from '../../platform/db/conditions.ts';
import type { StatsContext } from './context.ts';
import { groupings, type Keys, rowsByKey } from './groups.ts';
import { timeOf } from './periods/windows.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';
import { type Step, type Timeline, timelineOf } from './timeline.ts';

export interface AssetSums {
  all: Timeline;
  groups: (part: ReportPart) => Map<string, Timeline>;
}

/** Gives the first day whose asset changes do not yet count at this instant. */
const boundOf = (time: number): string => addDays(dayOf(new Date(time - 1)), 1);

/** Sums the assets of each group in one pass. The timelines answer only for the given instants. */
export async function sumAssets(
  { db, viewer }: StatsContext,
  filters: UsageFilters,
  parts: readonly [ReportPart, ...ReportPart[]],
  instants: readonly number[],
): Promise<AssetSums> {
  const boundAt = new Map([...new Set(instants)].map((time) => [time, boundOf(time)]));
  const bounds = [...new Set(boundAt.values())].toSorted();
  const origin = addDays(bounds[0] ?? '2000-01-01', -1);
  const stations = sql.ref(filters.equipmentType === undefined ? 'stations' : 'equippedStations');
  const added = sql.ref(
    filters.equipmentType === undefined ? 'addedStations' : 'addedEquippedStations',
  );
  const { keys, sets } = groupings('assets', parts);
  const { rows } = await sql<Step & Keys>`
    select step, ${keys}, sum(${stations}) as stations, sum(piles) as piles,
      sum(declared_piles) as declared_piles, sum(connectors) as connectors, sum(rated_w) as rated_w,
      sum(${added}) as added_stations, sum(added_piles) as added_piles,
      sum(connectors * waited) as connector_days_before, sum(rated_w * waited) as watt_days_before
    from (
      select *, width_bucket(day, ${bounds}::date[]) as step, greatest(day - ${origin}::date, 0) as waited
      from station_asset_sums
    ) assets
    where ${allOf(
      inScope('assets', viewer.scope, filters),
      equals('stationType', filters.stationType),
      equals('siteKind', filters.siteKind),
      equals('equipmentType', filters.equipmentType),
    )}
    group by step, ${sets}`.execute(db);

  const stepOf = new Map(bounds.map((bound, step) => [bound, step]));
  const places = new Map(
    [...boundAt].map(([time, bound]) => [
      time,
      { step: stepOf.get(bound) ?? 0, hours: (time - timeOf(origin)) / hourMs },
    ]),
  );
  // A station can have both DC and AC equipment, so it is counted under neither.
  const withoutStations = (row: Step): Step => ({ ...row, stations: 0, addedStations: 0 });
  return {
    all: timelineOf(
      rows.filter((row) => row[parts[0]]),
      places,
    ),
    groups: (part) =>
      new Map(
        [...rowsByKey(rows, part)].map(([key, own]) => [
          key,
          timelineOf(part === 'equipmentType' ? own.map(withoutStations) : own, places),
        ]),
      ),
  };
}
