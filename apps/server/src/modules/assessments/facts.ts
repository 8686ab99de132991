/** Reads what each station did in a period. `scoreOf` turns that into points. */
import type { SchemeRules } from '@evcs/domain/assessments';
import { equipmentType, linkMode, stationType } from '@evcs/domain/enums';
import type { StationFacts } from '@evcs/domain/scoring';
import { addDays, dayOf, periodDays, periodKeysBetween, startOfDay } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { instantWithin, type Placed } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { isDown } from '../availability/index.ts';
import { selectOrdersUnderFindings } from '../data-audit/index.ts';
import { noticeViews } from '../rectifications/index.ts';
import { isNormal, isTimely } from '../orders/index.ts';

export interface AssessedStation extends Placed {
  stationId: number;
  stationCode: string;
  stationName: string;
  operatorName: string;
  /** It was public on some day of the period. */
  isPublic: boolean;
  /** The days on which it was public and in service. A period that has not ended counts its coming days too. */
  days: number;
  /** Its weight in its operator's score. */
  connectors: number;
  facts: StationFacts;
}

interface Question {
  period: string;
  rules: SchemeRules;
  now: Date;
  /** By default, every station of the province. */
  stationId?: number;
}

function termsOf({ period, rules, now, stationId }: Question) {
  const { from, to } = periodDays(period);
  const after = addDays(to, 1);
  return {
    period,
    rules,
    from,
    to,
    today: dayOf(now),
    /** The period, as days and as the time of it that has passed. */
    days: sql`daterange(${from}::date, ${after}::date)`,
    start: sql`${startOfDay(from)}::timestamptz`,
    end: sql`least(${startOfDay(after)}::timestamptz, ${now}::timestamptz)`,
    wanted: (column = 'stationId') =>
      stationId === undefined ? sql`true` : sql`${sql.ref(column)} = ${stationId}`,
    stationId,
  };
}
type Terms = ReturnType<typeof termsOf>;

const midnightOf = (day: RawBuilder<unknown>) =>
  sql`((${day})::timestamp at time zone interval '8 hours')`;

/** The seconds of the days from `since` up to `until` that lie in the period, and have passed. */
const secondsWithin = ({ start, end }: Terms) => sql`greatest(0, floor(extract(epoch from
  least(${midnightOf(sql`until`)}, ${end}) - greatest(${midnightOf(sql`since`)}, ${start}))))`;

/**
 * The gaps in connectors' service that began while they were down and were short, so that dropping a
 * broken connector gains nothing. Its status is taken when the drop arrived, or at that day's start if it arrived later.
 */
const absences = ({ days, rules, wanted, stationId }: Terms) => sql`
  select gap.* from (
    select connector_id, pile_id, station_id, station_type, until as since,
      lead(since) over (partition by connector_id order by since) as until
    from connector_service where connector_id in (
      select connectors.id from connectors where ${
        stationId === undefined
          ? sql`true`
          : sql`pile_id in (select asset_id from pile_periods where station_id = ${stationId})`
      } and (
        connectors.id in (select asset_id from connector_periods where not is_open)
        or pile_id in (select piles.asset_id from pile_periods piles left join station_periods closed
          on closed.asset_id = piles.station_id and not closed.is_open where not piles.is_open or closed.asset_id is not null)))
  ) gap, lateral (
    select coalesce(min(received_at), ${midnightOf(sql`gap.since`)}) as dropped_at from asset_changes
    where station_id = gap.station_id and day = gap.since and event = 'closed'
      and received_at < ${midnightOf(sql`gap.since + 1`)}
      and asset_id = case kind when 'stations' then gap.station_id when 'piles' then gap.pile_id else gap.connector_id end
  ) dropping
  where gap.until > gap.since and gap.until <= gap.since + ${rules.returnDays}::integer and ${wanted('gap.stationId')}
    and gap.since < upper(${days}) and gap.until > lower(${days})
    and ${isDown(sql`coalesce(
      (select status from connector_states where connector_id = gap.connector_id and since <= dropped_at),
      (select status from connector_state_log where connector_id = gap.connector_id and at <= dropped_at
        order by at desc, id desc limit 1))`)}`;

type Registered = Omit<AssessedStation, 'facts'> &
  Pick<StationFacts, 'serviceSeconds' | 'absentSeconds' | 'hasDc' | 'isFileOnly'>;

/** An operator sent only files if the platform heard no status and no bill from a feed of its in the period. */
const fileOnlyOperators = ({ from, to, start, end }: Terms) => sql`
  select id from operators, lateral (
    select bool_or(source = 'file') as has_files, bool_or(source <> 'file') as has_feed from city_usage
    where operator_id = operators.id and grain = 'month' and starts_at between ${from}::date and ${to}::date and orders > 0
  ) sent
  where (has_files or link_mode = ${linkMode.code.file}) and has_feed is not true and not exists (
    select from status_spells where operator_id = operators.id and started_at < ${end} and last_seen_at >= ${start})`;

/** A station has the place of its last day in service in the period. */
async function readRegister(db: Db, terms: Terms): Promise<Registered[]> {
  const { days, wanted, end } = terms;
  const overlaps = sql`since < upper(${days}) and until > lower(${days})`;
  const isPublic = sql`station_type = ${stationType.code.public}`;
  const { rows } = await sql<Registered>`
    with absent as materialized (${absences(terms)}), stretches as (
      select station_id, station_type, since, until from station_service where ${overlaps} and ${wanted()}
      union all select station_id, station_type, since, until from absent
    ), served as (
      select station_id, range_agg(daterange(since, until) * ${days}) filter (where ${isPublic}) as public_days
      from stretches group by 1
    ), placed as (
      select distinct on (station_id) * from station_service where since < upper(${days}) and ${wanted()}
      order by station_id, since desc
    ), equipped as (
      select station_id, count(distinct connector_id) as connectors, sum(${secondsWithin(terms)}) as seconds,
        bool_or(equipment_type in (${equipmentType.code.dc}, ${equipmentType.code.acDc})) as has_dc
      from connector_service where ${overlaps} and ${wanted()} and ${midnightOf(sql`since`)} < ${end} group by 1
    ), missed as (
      select station_id, sum(${secondsWithin(terms)}) as seconds from absent group by 1
    )
    select station_id, stations.code as station_code, stations.name as station_name, placed.operator_id,
      operators.name as operator_name, placed.city_code, placed.county_code, public_days is not null as is_public,
      (select coalesce(sum(upper(stretch) - lower(stretch)), 0) from unnest(public_days) stretch) as days,
      coalesce(connectors, greatest(placed.declared_piles, 1)) as connectors,
      coalesce(equipped.seconds, 0) as service_seconds, coalesce(missed.seconds, 0) as absent_seconds,
      coalesce(has_dc, placed.declared_dc_piles > 0, false) as has_dc,
      placed.operator_id in (${fileOnlyOperators(terms)}) as is_file_only
    from served join placed using (station_id) left join equipped using (station_id) left join missed using (station_id)
      join stations on stations.id = station_id join operators on operators.id = placed.operator_id`.execute(
    db,
  );
  return rows;
}

/** Each query gives sums by station, which are added to the facts of the same names. */
function sumsOf(terms: Terms): RawBuilder<{ stationId: number } & Partial<StationFacts>>[] {
  const { period, rules, from, to, today, wanted } = terms;
  const notices = noticeViews(today);
  const ordersOf = (month: string) => sql<never>`
    select station_id, count(*) as orders, coalesce(sum(energy_wh), 0) as energy_wh,
      count(*) filter (where ${isTimely(rules.timelyHours)}) as timely_orders,
      count(*) filter (where ${isNormal(rules.normalKwh)}) as normal_orders
    from booked_orders orders where ${instantWithin('endedAt', periodDays(month))} and ${wanted()} group by 1`;
  return [
    sql`select station_id, sum(known_seconds) as known_seconds, sum(up_seconds) as up_seconds
      from monthly_availability_sums where month between ${from}::date and ${to}::date and ${wanted()} group by 1`,
    sql`select station_id, sum(connector_seconds) as charging_seconds from station_usage
      where grain = 'month' and starts_at between ${from}::date and ${to}::date and ${wanted()} group by 1`,
    sql`select station_id, coalesce(sum(energy_wh), 0) as confirmed_wh
      from (${selectOrdersUnderFindings({ from, to }, ['confirmed'])}) doubted where ${wanted()} group by 1`,
    // A notice that is still in time, or whose timely reply awaits review, has no outcome yet.
    sql`select station_id, count(*) as notices_due, count(*) filter (where ${notices.onTime}) as notices_on_time
      from rectifications where due_on between ${from}::date and ${to}::date and ${wanted()}
        and (status = 'closed' or ${notices.overdue}) group by 1`,
    // A year without a mark of its own takes the mean of its quarters'.
    sql`select distinct on (station_id) station_id, count(*) as marks, sum(hundredths) as mark_sum
      from inspection_marks where period like ${`${period}%`} and ${wanted()}
      group by station_id, length(period) order by station_id, length(period)`,
    ...periodKeysBetween('month', from, to).map(ordersOf),
  ];
}

const noSums = {
  knownSeconds: 0,
  upSeconds: 0,
  chargingSeconds: 0,
  orders: 0,
  timelyOrders: 0,
  normalOrders: 0,
  energyWh: 0,
  confirmedWh: 0,
  noticesDue: 0,
  noticesOnTime: 0,
  marks: 0,
  markSum: 0,
};
const isSum = (name: string): name is keyof typeof noSums => name in noSums;

/** Gives every station that was in service in the period. `onStep` hears the share of the work that is done. */
export async function gatherFacts(
  db: Db,
  question: Question,
  onStep?: (share: number) => Promise<void>,
): Promise<AssessedStation[]> {
  const terms = termsOf(question);
  const stations = (await readRegister(db, terms)).map(
    ({ serviceSeconds, absentSeconds, hasDc, isFileOnly, ...station }) => ({
      ...station,
      facts: { ...noSums, serviceSeconds, absentSeconds, hasDc, isFileOnly },
    }),
  );
  const factsOf = new Map(stations.map(({ stationId, facts }) => [stationId, facts]));
  const queries = sumsOf(terms);
  for (const [done, query] of queries.entries()) {
    await onStep?.((done + 1) / (queries.length + 1));
    for (const row of (await query.execute(db)).rows) {
      const facts = factsOf.get(row.stationId);
      if (facts) for (const name of Object.keys(row).filter(isSum)) facts[name] += row[name] ?? 0;
    }
  }
  return stations;
}
