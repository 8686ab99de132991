import type {
  Availability,
  AvailabilityRow,
  getAvailability,
  getOnlineRate,
  listAvailability,
} from '@evcs/contract/availability';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { ReportPart } from '@evcs/contract/reports';
import { connectorStatus } from '@evcs/domain/enums';
import { dayOf, periodKeysBetween } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import {
  contains,
  allOf,
  type DayRange,
  dayWithin,
  inScope,
  type Where,
} from '../../../platform/db/conditions.ts';
import { liveStatus } from '../../../platform/db/live-status.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { ratioOf } from '../figures.ts';
import { groupKey, nameOfGroup } from '../groups.ts';
import { type Range, recentRange } from '../range.ts';
import type { Reader } from '../reader.ts';
import { connectorsWithPlace, inServiceOn } from './connectors.ts';

const defaultDays = 30;

interface Seconds {
  total: number;
  known: number;
  up: number;
}

const sums = sql`sum(total_seconds) as total, sum(known_seconds) as known, sum(up_seconds) as up`;

export function availabilityOf(parts: readonly Seconds[]): Availability {
  const sum = (name: keyof Seconds) => parts.reduce((seconds, part) => seconds + part[name], 0);
  return {
    availability: ratioOf(sum('up'), sum('known')),
    unknownShare: ratioOf(sum('total') - sum('known'), sum('total')),
  };
}

/** Each station's seconds in a range, beside what it can be grouped by. It goes by the name `measured`. */
const byStation = (
  { viewer }: Reader,
  filters: Where & { q?: string },
  range: Range,
): RawBuilder<unknown> => sql`(
  select stations.id, stations.name, operator_id, city_code, county_code, type as station_type, site_kind,
    total, known, up
  from stations join (
    select station_id, ${sums} from station_availability where ${dayWithin('day', range)} group by 1
  ) days on days.station_id = stations.id
  where ${allOf(inScope('stations', viewer.scope, filters), contains(['stations.name'], filters.q))}
) measured`;

/** The seconds of every group in each of several groupings. */
export async function sumAvailability(
  reader: Reader,
  filters: Where & Range,
  parts: readonly ReportPart[],
): Promise<(Seconds & { part: ReportPart; key: string })[]> {
  const keys = parts.map((part) => sql`(${sql.lit(part)}, ${groupKey('measured', part)})`);
  const { rows } = await sql<Seconds & { part: ReportPart; key: string }>`
    select part, key, sum(total) as total, sum(known) as known, sum(up) as up
    from ${byStation(reader, filters, filters)}, lateral (values ${sql.join(keys)}) groups (part, key)
    group by 1, 2`.execute(reader.db);
  return rows;
}

export async function readAvailability(
  { db, viewer, config, now }: Reader,
  filters: Where & DayRange,
): Promise<OutputOf<typeof getAvailability>> {
  const range = recentRange(filters, defaultDays, now());
  const { rows } = await sql<Seconds & { day: string }>`
    select day, ${sums} from station_availability join stations on stations.id = station_id
    where ${dayWithin('day', range)} and ${inScope('stations', viewer.scope, filters)}
    group by 1`.execute(db);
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

export async function readOnlineRate(
  { db, viewer, now }: Reader,
  where: Where,
): Promise<OutputOf<typeof getOnlineRate>> {
  const { rows } = await sql<{ connectors: number; known: number; online: number }>`
    select count(*) as connectors, count(status) as known,
      count(*) filter (where status <> ${connectorStatus.code.offline}) as online
    from (
      select ${liveStatus(now())} as status from ${connectorsWithPlace}
      left join connector_states on connector_states.connector_id = connectors.id
      where ${inScope('stations', viewer.scope, where)} and ${inServiceOn(dayOf(now()))}
    ) live`.execute(db);
  const { connectors = 0, known = 0, online = 0 } = rows[0] ?? {};
  return { onlineRate: ratioOf(online, known), unknownConnectors: connectors - known };
}

interface GroupRow extends Seconds, Availability {
  id: string;
  name: string;
  stations: number;
  down: number;
}

export function availabilityListing(
  reader: Reader,
  filters: ParsedInputOf<typeof listAvailability>,
): Listing<GroupRow, AvailabilityRow, 'availability' | 'unknownShare' | 'downHours'> {
  const { by } = filters;
  const range = recentRange(filters, defaultDays, reader.now());
  const groups = sql<GroupRow>`(
    select ${by === 'station' ? sql`measured.id::text` : groupKey('measured', by)} as id,
      min(${by === 'station' ? sql`measured.name` : sql`operators.name`}) as name, count(*) as stations,
      sum(total) as total, sum(known) as known, sum(up) as up, sum(known - up) as down,
      sum(up)::float8 / nullif(sum(known), 0) as availability,
      1 - sum(known)::float8 / nullif(sum(total), 0) as unknown_share
    from ${byStation(reader, filters, range)} join operators on operators.id = measured.operator_id
    group by 1)`;
  return {
    rows: reader.db.selectFrom(groups.as('groups')).selectAll(),
    sorts: { availability: 'availability', unknownShare: 'unknownShare', downHours: 'down' },
    defaultSort: 'availability',
    tieBreaker: 'id',
    present: (row) => ({
      id: row.id,
      name:
        by === 'city' || by === 'county'
          ? nameOfGroup(by, row.id, reader.viewer.language)
          : row.name,
      stations: row.stations,
      downHours: ratioOf(row.known > 0 ? row.down : null, 3600),
      ...availabilityOf([row]),
    }),
  };
}
