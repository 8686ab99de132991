import { addDays, dayOf, hourMs } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import type { StatsContext } from './context.ts';
import { groupColumn, type Grouping, groupings, groupKey, type Keys, rowsByKey } from './groups.ts';
import type { Coverage } from './periods/coverage.ts';
import { timeOf, type Window } from './periods/windows.ts';
import { matchPlace, type UsageFilters } from './rollups/select-rollup.ts';
import { type Step, type Timeline, timelineOf } from './timeline.ts';

export interface AssetSums {
  all: Timeline;
  groups: (part: Grouping) => Map<string, Timeline>;
}

const plainCounts = [
  'piles',
  'declaredPiles',
  'connectors',
  'ratedW',
  'addedPiles',
  'stationsWithoutPiles',
  'pilesWithoutPower',
];

/** Gives the first day whose asset changes do not yet count at this instant. */
const boundOf = (time: number): string => addDays(dayOf(new Date(time - 1)), 1);

const stationColumns = ({ equipmentType }: UsageFilters) => ({
  stations: sql.ref(equipmentType === undefined ? 'stations' : 'equippedStations'),
  added: sql.ref(equipmentType === undefined ? 'addedStations' : 'addedEquippedStations'),
});

/** Sums the assets of each group in one pass. The timelines answer only for the given instants. */
export async function sumAssets(
  { db, viewer }: Pick<StatsContext, 'db' | 'viewer'>,
  filters: UsageFilters,
  parts: readonly [Grouping, ...Grouping[]],
  instants: readonly number[],
  coverage: Coverage,
): Promise<AssetSums> {
  const boundAt = new Map([...new Set(instants)].map((time) => [time, boundOf(time)]));
  const bounds = [...new Set(boundAt.values())].toSorted();
  const origin = addDays(bounds[0] ?? '2000-01-01', -1);
  const { stations, added } = stationColumns(filters);
  const { keys, sets } = groupings('assets', parts);
  const own = {
    stations,
    addedStations: added,
    ...Object.fromEntries(plainCounts.map((name) => [name, sql.ref(name)])),
  };
  const eachOwn = (
    select: (column: RawBuilder<unknown>, name: RawBuilder<unknown>) => RawBuilder<unknown>,
  ) => sql.join(Object.entries(own).map(([name, column]) => select(column, sql.ref(name))));
  const named = sql.join(parts.map((part) => sql.id(part)));
  const dayAt = (time: number) =>
    time <= timeOf(origin) ? '-infinity' : time === Infinity ? 'infinity' : dayOf(new Date(time));
  const spans = [...coverage.operators].map(([id, { from, until }]) => ({
    id,
    since: dayAt(from),
    until: dayAt(until),
  }));
  const stepOfDay = (day: string) => sql`width_bucket(${sql.ref(day)}, ${bounds}::date[])`;
  const daysTo = (day: string) => sql`greatest(${sql.ref(day)} - ${origin}::date, 0)`;
  // A change counts for utilisation from its operator's first covered day, and is undone after the last. Changes
  // that this treats alike are summed first, which leaves far fewer rows to multiply.
  const { rows } = await sql<Step & Keys>`
    select on_step as step, ${named}, ${eachOwn((_, name) => sql`sum(own * ${name}) as ${name}`)},
      sum(covered * connectors) as covered_connectors, sum(covered * rated_w) as covered_w,
      sum(covered * coalesce(waited * connectors, connector_days)) as connector_days_before,
      sum(covered * coalesce(waited * rated_w, watt_days)) as watt_days_before
    from (
      select ${keys}, since, until, day < since as is_early, day < until as is_before_end, ${stepOfDay('day')} as step,
        ${eachOwn((column, name) => sql`sum(${column}) as ${name}`)},
        sum(connectors::bigint * ${daysTo('day')}) as connector_days, sum(rated_w * ${daysTo('day')}) as watt_days
      from station_asset_sums assets
      left join json_to_recordset(${JSON.stringify(spans)}::text::json) as span (id text, since date, until date) on span.id = operator_id
      where ${matchPlace('assets', viewer.scope, filters)}
      group by since, until, is_early, is_before_end, step, ${sets}
    ) alike, lateral (
      select step, null::integer, 1, coalesce(not is_early and is_before_end, false)::integer
      union all select ${stepOfDay('since')}, ${daysTo('since')}, 0, 1 where is_early and isfinite(since)
      union all select ${stepOfDay('until')}, ${daysTo('until')}, 0, -1 where is_before_end and isfinite(until)
    ) events (on_step, waited, own, covered)
    group by on_step, ${named}`.execute(db);

  const stepOf = new Map(bounds.map((bound, step) => [bound, step]));
  const places = new Map(
    [...boundAt].map(([time, bound]) => [
      time,
      { step: stepOf.get(bound) ?? 0, hours: (time - timeOf(origin)) / hourMs },
    ]),
  );
  // A station can have both DC and AC equipment, so it is counted under neither.
  const withoutStations = (row: Step): Step => ({
    ...row,
    stations: 0,
    addedStations: 0,
    stationsWithoutPiles: 0,
  });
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

/** The groups that had assets in a range, as their timelines would tell, for a fraction of the work. */
export async function findGroupsWithAssets(
  { db, viewer }: Pick<StatsContext, 'db' | 'viewer'>,
  filters: UsageFilters,
  by: Grouping,
  { from, until }: Window,
): Promise<string[]> {
  const { stations, added } = stationColumns(filters);
  // A station can have both DC and AC equipment, so it is counted under neither.
  const ofStations = (column: RawBuilder<unknown>) => (by === 'equipmentType' ? sql`0` : column);
  const { rows } = await sql<{ key: string }>`
    select ${groupKey('assets', by)} as key from station_asset_sums assets
    where day < ${boundOf(until)}::date and ${matchPlace('assets', viewer.scope, filters)} group by ${groupColumn('assets', by)}
    having sum(${ofStations(stations)} + case when day < ${boundOf(from)}::date
      then ${ofStations(stations)} + piles else ${ofStations(added)} + added_piles end) > 0`.execute(
    db,
  );
  return rows.map(({ key }) => key);
}
