import type {
  Availability,
  AvailabilityRow,
  getAvailability,
  getOnlineRate,
  listAvailability,
} from '@evcs/contract/availability';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { ReportPart } from '@evcs/contract/reports';
import { dayOf, periodKeysBetween } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  contains,
  type DayRange,
  dayWithin,
  hasId,
  inScope,
  type Where,
} from '../../platform/db/conditions.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { sumLiveStates } from '../assets/index.ts';
import {
  groupColumn,
  groupings,
  groupKey,
  type Keys,
  nameOfGroup,
  type Range,
  ratioOf,
  recentRange,
  spansOf,
  type StatsContext,
  windowOfDays,
} from '../stats/index.ts';

const defaultDays = 30;

type Place = Where & { station?: string };

interface Seconds {
  total: number;
  known: number;
  up: number;
}

const sums = sql`sum(total_seconds)::bigint as total, sum(known_seconds)::bigint as known, sum(up_seconds)::bigint as up`;

export function availabilityOf(parts: readonly Seconds[]): Availability {
  const sum = (name: keyof Seconds) => sumBy(parts, (part) => part[name]);
  return {
    availability: ratioOf(sum('up'), sum('known')),
    unknownShare: ratioOf(sum('total') - sum('known'), sum('total')),
  };
}

/** The stations' seconds in a range, from whole months with single days added or taken away. */
function stationSpans({ now }: StatsContext, range: Range): RawBuilder<unknown> {
  const selects = spansOf(windowOfDays(range), now().getTime(), 'day').map(
    ({ grain, from, until, sign }) => {
      const days = periodKeysBetween('day', dayOf(new Date(from)), dayOf(new Date(until - 1)));
      const rows =
        grain === 'month'
          ? sql`monthly_availability_sums where month = any(${days.filter((day) => day.endsWith('-01'))}::date[])`
          : sql`station_availability join (select id, operator_id from stations) owners on id = station_id
              where day = any(${days}::date[])`;
      return sql`
      select station_id, operator_id, city_code, county_code, station_type, site_kind,
        ${sql.lit(sign)} * total_seconds as total_seconds,
        ${sql.lit(sign)} * known_seconds as known_seconds, ${sql.lit(sign)} * up_seconds as up_seconds
      from ${rows}`;
    },
  );
  return sql`(${sql.join(selects, sql` union all `)}) spans`;
}

/** The stations' seconds with the columns that they can be grouped by, under the alias `measured`. */
const byStation = (context: StatsContext, filters: Place & { q?: string }, range: Range) => sql`(
  select * from ${stationSpans(context, range)} where ${allOf(
    inScope('spans', context.viewer.scope, filters),
    filters.station ? hasId('spans.stationId', filters.station) : undefined,
    filters.q
      ? sql`station_id in (select id from stations where ${contains(['name'], filters.q)})`
      : undefined,
  )}) measured`;

/** One station's days, in the shape of a county's. */
const daysOfStation = (id: string) => sql`(
  select days.*, operator_id, 1 as stations from station_availability days join stations on stations.id = station_id
  where ${hasId('days.stationId', id)})`;

const byCounty = ({ viewer }: Pick<StatsContext, 'viewer'>, place: Place, range: Range) => sql`
  ${place.station ? daysOfStation(place.station) : sql`county_availability_sums`} measured
  where stations > 0 and ${dayWithin('day', range)} and ${inScope('measured', viewer.scope, place)}`;

/** The seconds of every group in each of several groupings. */
export async function sumAvailability(
  context: StatsContext,
  filters: Where & Range,
  parts: readonly ReportPart[],
): Promise<(Seconds & Keys)[]> {
  const { keys, sets } = groupings('measured', parts);
  const { rows } = await sql<Seconds & Keys>`
    select ${keys}, ${sums} from ${byStation(context, filters, filters)} group by ${sets}`.execute(
    context.db,
  );
  return rows;
}

export async function readAvailability(
  { db, viewer, config, now }: StatsContext,
  filters: Place & DayRange,
): Promise<OutputOf<typeof getAvailability>> {
  const range = recentRange(filters, defaultDays, now());
  const { rows } = await sql<Seconds & { day: string }>`
    select day, ${sums} from ${byCounty({ viewer }, filters, range)} group by 1`.execute(db);
  return {
    totals: availabilityOf(rows),
    trend: periodKeysBetween('day', range.from, range.to).map((day) => ({
      day,
      ...availabilityOf(rows.filter((row) => row.day === day)),
    })),
    longOfflineDays: config.EVCS_LONG_OFFLINE_DAYS,
    zeroEnergyDays: config.EVCS_ZERO_ENERGY_DAYS,
  };
}

/** Each group's availability, by its key. */
export async function readAvailabilityBy(
  context: StatsContext,
  filters: Where & Range,
  by: 'city' | 'county' | 'operator',
) {
  const { rows } = await sql<Seconds & { key: string }>`
    select ${groupKey('measured', by)} as key, ${sums} from ${byCounty(context, filters, filters)} group by 1`.execute(
    context.db,
  );
  return new Map(rows.map((row) => [row.key, availabilityOf([row]).availability]));
}

export async function readOnlineRate(
  { db, viewer, now }: StatsContext,
  where: Where,
): Promise<OutputOf<typeof getOnlineRate>> {
  const { onlineRate, unknown } = await sumLiveStates(db, viewer.scope, where, now());
  return { onlineRate: ratioOf(onlineRate, 1), unknownConnectors: unknown };
}

interface GroupRow extends Seconds, Availability {
  id: string;
  name: string;
  stations: number;
  down: number;
}

export function availabilityListing(
  context: StatsContext,
  filters: ParsedInputOf<typeof listAvailability>,
): Listing<GroupRow, AvailabilityRow, 'availability' | 'unknownShare' | 'downHours'> {
  const { by } = filters;
  const range = recentRange(filters, defaultDays, context.now());
  // A station that had left service by the end of the range has nothing left to mend, so it is not ranked.
  const lastDay = range.to < dayOf(context.now()) ? range.to : dayOf(context.now());
  const summed =
    by === 'station'
      ? sql`select id::text, (select name from stations where id = summed.id) as name, 1 as stations, total, known, up
          from (select station_id as id, ${sums} from ${byStation(context, filters, range)}
            group by 1 having sum(total_seconds) > 0) summed
          where id in (select station_id from station_service where since <= ${lastDay}::date and until > ${lastDay}::date)`
      : sql`select id, (select name from operators where id = days.id) as name, max(stations) as stations,
            sum(total) as total, sum(known) as known, sum(up) as up
          from (
            select ${groupKey('measured', by)} as id, sum(stations) as stations, ${sums}
            from ${byCounty(context, filters, range)} group by ${groupColumn('measured', by)}, day
          ) days group by 1`;
  const groups = sql<GroupRow>`(
    select *, known - up as down, up::float8 / nullif(known, 0) as availability,
      1 - known::float8 / nullif(total, 0) as unknown_share
    from (${summed}) summed)`;
  return {
    rows: context.db.selectFrom(groups.as('groups')).selectAll(),
    sorts: { availability: 'availability', unknownShare: 'unknownShare', downHours: 'down' },
    defaultSort: 'availability',
    tieBreaker: 'id',
    isSummed: true,
    present: (row) => ({
      id: row.id,
      name:
        by === 'city' || by === 'county'
          ? nameOfGroup(by, row.id, context.viewer.language)
          : row.name,
      stations: row.stations,
      downHours: ratioOf(row.known > 0 ? row.down : null, 3600),
      ...availabilityOf([row]),
    }),
  };
}
