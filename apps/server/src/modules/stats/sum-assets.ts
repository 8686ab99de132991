import { addDays, dayOf, hourMs } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import type { StatsContext } from './context.ts';
import { type Grouping, groupings, type Keys, rowsByKey } from './groups.ts';
import type { Coverage } from './periods/coverage.ts';
import { timeOf } from './periods/windows.ts';
import { matchPlace, type UsageFilters } from './rollups/select-rollup.ts';
import { type Step, type Timeline, timelineOf } from './timeline.ts';

export interface AssetSums {
  all: Timeline;
  groups: (part: Grouping) => Map<string, Timeline>;
}

/** Gives the first day whose asset changes do not yet count at this instant. */
const boundOf = (time: number): string => addDays(dayOf(new Date(time - 1)), 1);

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
  const stations = sql.ref(filters.equipmentType === undefined ? 'stations' : 'equippedStations');
  const added = sql.ref(
    filters.equipmentType === undefined ? 'addedStations' : 'addedEquippedStations',
  );
  const { keys, sets } = groupings('assets', parts);
  const own = (column: RawBuilder<unknown> | string) =>
    sql`sum(own * ${typeof column === 'string' ? sql.ref(column) : column})`;
  const dayAt = (time: number) =>
    time <= timeOf(origin) ? '-infinity' : time === Infinity ? 'infinity' : dayOf(new Date(time));
  const spans = [...coverage.operators].map(([id, { from, until }]) => ({
    id,
    since: dayAt(from),
    until: dayAt(until),
  }));
  // A change counts for utilisation from its operator's first covered day, and is undone after the last.
  const { rows } = await sql<Step & Keys>`
    select step, ${keys}, ${own(stations)} as stations, ${own('piles')} as piles,
      ${own('declaredPiles')} as declared_piles, ${own('connectors')} as connectors, ${own('ratedW')} as rated_w,
      ${own(added)} as added_stations, ${own('addedPiles')} as added_piles,
      ${own('stationsWithoutPiles')} as stations_without_piles, ${own('pilesWithoutPower')} as piles_without_power,
      sum(covered * connectors) as covered_connectors, sum(covered * rated_w) as covered_w,
      sum(covered * connectors * waited) as connector_days_before, sum(covered * rated_w * waited) as watt_days_before
    from (
      select assets.*, own, covered, width_bucket(on_day, ${bounds}::date[]) as step, greatest(on_day - ${origin}::date, 0) as waited
      from station_asset_sums assets
      left join json_to_recordset(${JSON.stringify(spans)}::text::json) as span (id text, since date, until date) on span.id = operator_id,
      lateral (values
        (day, 1, coalesce(day >= since and day < until, false)::integer),
        (case when day < since then since end, 0, 1),
        (case when day < until and until < 'infinity' then until end, 0, -1)
      ) events (on_day, own, covered)
      where on_day is not null and ${matchPlace('assets', viewer.scope, filters)}
    ) assets
    group by step, ${sets}`.execute(db);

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
