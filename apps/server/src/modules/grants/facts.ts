/** Reads what each station did in a programme's dates. `computeAwards` turns that into money. */
import { equipmentType, orderStatus } from '@evcs/domain/enums';
import { type OrderStanding, orderStandings } from '@evcs/domain/grants';
import { addDays, dayOf, periodDays, periodKeysBetween, startOfDay } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, equals, inScope, instantWithin } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { selectIdsUnderFindings } from '../data-audit/index.ts';
import type { StoredProgramme } from './programmes.ts';
import type { AwardFacts, Days, GrantStation, StationPile } from './tables.ts';

export interface Question {
  programme: StoredProgramme;
  /** What arrived after this does not count. */
  cutoff: Date | null;
  now: Date;
  /** By default, every station. */
  stationId?: number;
}

export interface Facts {
  stations: GrantStation[];
  piles: StationPile[];
}

function termsOf({ programme, cutoff, stationId }: Question) {
  const [from, after] = [
    sql`${programme.firstDay}::date`,
    sql`${addDays(programme.lastDay, 1)}::date`,
  ];
  const wanted = (column = 'stationId') => allOf(equals(column, stationId));
  return {
    from,
    after,
    wanted,
    /** For anything that has a place and a station's type. */
    applies: (table: string, type = 'stationType') =>
      allOf(inScope(table, programme.scope), isAnyOf(`${table}.${type}`, programme.stationTypes)),
    overlaps: sql`since < ${after} and until > ${from}`,
    dayCount: sql`(least(until, ${after}) - greatest(since, ${from}))`,
    late: (kind: 'stations' | 'piles') => sql`(select asset_id from asset_changes
      where kind = ${kind} and field = 'added' and received_at > ${cutoff}::timestamptz)`,
  };
}

/** A power that was unknown counts as raised, since filling it in holds for earlier days too. */
const raisesPower = sql`field = 'power' and (after ->> 'ratedW')::bigint > coalesce((before ->> 'ratedW')::bigint, 0)`;

const asDays = (ranges: RawBuilder<unknown>) => sql`(select coalesce(
  jsonb_agg(jsonb_build_object('from', lower(stretch), 'to', upper(stretch) - 1) order by stretch), '[]') from unnest(${ranges}) stretch)`;

const noFacts: AwardFacts = {
  days: [],
  paidDays: [],
  serviceDays: 0,
  wattDays: 0,
  orders: 0,
  bookedWh: 0,
  refundedWh: 0,
  findingsWh: 0,
  noPileWh: 0,
  grade: null,
  openFindings: 0,
  isPowerRaised: false,
  cameLate: false,
};

/** `placed` has each station's id, operator, place and owner, and some of its facts under their own names. */
async function nameStations(
  db: Db,
  question: Question,
  placed: RawBuilder<unknown>,
): Promise<GrantStation[]> {
  const { rows } = await sql<Omit<GrantStation, 'facts'> & Partial<AwardFacts>>`
    select placed.*, stations.code as station_code, stations.name as station_name, operators.name as operator_name,
      coalesce(owners.name, owner) as owner_name, station_id in ${termsOf(question).late('stations')} as came_late
    from (${placed}) placed join stations on stations.id = station_id join operators on operators.id = placed.operator_id
      left join owners on owners.operator_id = placed.operator_id and owners.code = owner`.execute(
    db,
  );
  return rows.map(
    ({
      stationId,
      stationCode,
      stationName,
      operatorId,
      operatorName,
      cityCode,
      countyCode,
      owner,
      ownerName,
      ...facts
    }) => ({
      stationId,
      stationCode,
      stationName,
      operatorId,
      operatorName,
      cityCode,
      countyCode,
      owner,
      ownerName,
      facts: { ...noFacts, ...facts },
    }),
  );
}

const placeColumns = sql`station_id, operator_id, city_code, county_code, nullif(owner_id, operator_id) as owner`;

/** A station has the place of its last day in service on which the programme applies to it. */
function readOperatingStations(db: Db, question: Question): Promise<GrantStation[]> {
  const { id, assessmentId, firstDay, lastDay } = question.programme;
  const { from, after, wanted, applies, overlaps, dayCount, late } = termsOf(question);
  const served = sql`${overlaps} and ${applies('served')} and ${wanted()}`;
  return nameStations(
    db,
    question,
    sql`
    with placed as (
      select distinct on (station_id) ${placeColumns}, sum(${dayCount}) over (partition by station_id) as service_days
      from station_service served where ${served} order by station_id, since desc
    ), dated as (
      select asset_id as station_id, range_agg(daterange(since, until) * daterange(${from}, ${after})) as held
      from station_periods where ${overlaps} and ${applies('stationPeriods', 'type')} and ${wanted('assetId')} group by 1
    ), paid as (
      select station_id, range_agg(daterange(since, until)) as paid from granted_days
      where ${overlaps} and programme_id <> ${id} and ${wanted()} group by 1
    ), powered as (
      select station_id, sum(rated_w * ${dayCount}) as watt_days from (
        select station_id, pile_id, rated_w, since, until from pile_service served where ${served}
        union all select station_id, pile_id, rated_w, since, until from connector_service served where ${served} and pile_w is null
      ) equipment where pile_id not in ${late('piles')} group by 1
    ), doubted as (
      select station_id, count(*) as findings from audit_findings where status = 'open' and ${wanted()} and exists (
        select from audit_finding_orders where finding_id = id and ${instantWithin('endedAt', { from: firstDay, to: lastDay })})
      group by 1
    )
    select placed.*, ${asDays(sql`held`)} as days, ${asDays(sql`held * paid`)} as paid_days,
      coalesce(watt_days, 0) as watt_days, coalesce(findings, 0) as open_findings,
      (select grade from assessment_scores where assessment_id = ${assessmentId} and station_id = placed.station_id) as grade,
      station_id in (select station_id from asset_changes where ${raisesPower} and ${wanted()}
        and received_at >= ${startOfDay(firstDay)} and (day < ${after} or before ->> 'ratedW' is null)) as is_power_raised
    from placed join dated using (station_id) left join paid using (station_id)
      left join powered using (station_id) left join doubted using (station_id)`,
  );
}

const standingCode = (standing: OrderStanding) => sql.lit(orderStandings.indexOf(standing));

/** The booked orders of some of the programme's days, each with the code of its standing. */
export function selectBookedOrders(question: Question, days: Days) {
  const { wanted, applies } = termsOf(question);
  const { cutoff } = question;
  return sql`
    select id, station_id, energy_wh, case
      when status = ${sql.lit(orderStatus.code.refunded)} then ${standingCode('refunds')}
      when doubted.order_id is not null then ${standingCode('findings')}
      when connector_id is not null or equipment_type is not null then ${standingCode('counted')}
      when exists (
        select from piles join pile_periods held on asset_id = piles.id
        where piles.operator_id = orders.operator_id and code = pile_code and held.station_id = orders.station_id
      ) then ${standingCode('counted')} else ${standingCode('noPile')} end as standing
    from booked_orders orders
      left join (select distinct order_id from (${selectIdsUnderFindings(['open', 'confirmed'])}) found) doubted on order_id = id
    where ${instantWithin('endedAt', days)} and ${applies('orders')} and ${wanted()} and ${cutoff ? sql`billed_at <= ${cutoff}` : sql`true`}`;
}

/** The same, as they stood at approval. */
export const selectGrantedOrders = (
  programmeId: number,
  which: RawBuilder<unknown> = sql`true`,
) => sql`
  select id, station_id, energy_wh, standing
  from granted_orders, unnest(ids, energies_wh, standings) stood (id, energy_wh, standing)
  where programme_id = ${programmeId} and ${which}`;

type OrderSums = Pick<AwardFacts, 'orders' | 'bookedWh' | 'refundedWh' | 'findingsWh' | 'noPileWh'>;

export function sumOrders(orders: RawBuilder<unknown>) {
  const of = (standing: OrderStanding) =>
    sql`coalesce(sum(energy_wh) filter (where standing = ${standingCode(standing)}), 0)`;
  // The offset keeps the planner from working out an order's standing again for each sum.
  return sql<OrderSums & { stationId: number }>`
    select station_id, count(*) as orders, coalesce(sum(energy_wh), 0) as booked_wh, ${of('refunds')} as refunded_wh,
      ${of('findings')} as findings_wh, ${of('noPile')} as no_pile_wh
    from (${orders} offset 0) orders group by 1`;
}

/** Each month is a query of its own, so that none runs for long. */
const monthsOf = ({ firstDay, lastDay }: StoredProgramme) =>
  periodKeysBetween('month', firstDay, lastDay).map((month) => {
    const { from, to } = periodDays(month);
    return { month, from: from < firstDay ? firstDay : from, to: to > lastDay ? lastDay : to };
  });

/** Copies the orders, so that an approval's sums and its evidence come from one reading of them. */
export async function freezeOrders(tx: Tx, question: Question): Promise<void> {
  const { id } = question.programme;
  for (const days of monthsOf(question.programme)) {
    await sql`
      insert into granted_orders (programme_id, station_id, month, ids, energies_wh, standings)
      select ${id}, station_id, ${days.month}, array_agg(id), array_agg(energy_wh), array_agg(standing)
      from (${selectBookedOrders(question, days)}) orders where station_id is not null group by station_id`.execute(
      tx,
    );
  }
}

interface Reading {
  /** Reads the orders that `freezeOrders` has copied. */
  isFrozen?: boolean;
  /** Hears the share of the work that is done. */
  onStep?: (share: number) => Promise<void>;
}

async function gatherOperating(
  db: Db,
  question: Question,
  { isFrozen, onStep }: Reading,
): Promise<Facts> {
  const stations = await readOperatingStations(db, question);
  const factsOf = new Map(stations.map(({ stationId, facts }) => [stationId, facts]));
  const months = monthsOf(question.programme);
  for (const [done, days] of months.entries()) {
    await onStep?.((done + 1) / (months.length + 1));
    const orders = isFrozen
      ? selectGrantedOrders(question.programme.id, sql`month = ${days.month}`)
      : selectBookedOrders(question, days);
    for (const row of (await sumOrders(orders).execute(db)).rows) {
      const facts = factsOf.get(row.stationId);
      if (!facts) continue;
      for (const name of ['orders', 'bookedWh', 'refundedWh', 'findingsWh', 'noPileWh'] as const)
        facts[name] += row[name];
    }
  }
  return { stations, piles: [] };
}

/** A pile that enters service this soon after another has left its station may be its replacement. */
const replacementDays = 365;

export const serialOf = (table: string) =>
  sql`upper(btrim(${sql.ref(`${table}.details`)} ->> 'serialNumber'))`;

/** A pile belongs to the station at which it first served, with the type and the power that it had then. */
async function gatherConstruction(db: Db, question: Question): Promise<Facts> {
  const { programme, now } = question;
  const { from, after, wanted, applies, late } = termsOf(question);
  const { dc, ac, acDc } = equipmentType.code;
  const entered = sql`(select * from (
      select distinct on (pile_id) served.*, in_service_on, max(until) over (partition by pile_id) as last_until
      from pile_service served join piles on piles.id = pile_id
      where in_service_on >= ${from} and in_service_on < ${after} order by pile_id, since
    ) first where ${applies('first')} and ${wanted()})`;
  const stations = await nameStations(
    db,
    question,
    sql`
    select distinct on (station_id) ${placeColumns}, (select count(*) from audit_findings
      where station_id = entered.station_id and status = 'open' and rule = 'twinStation') as open_findings
    from ${entered} entered order by station_id, since desc`,
  );
  const { rows } = await sql<StationPile['facts'] & Omit<StationPile, 'facts'>>`
    with serials as (
      select ${serialOf('piles')} as serial, id as pile_id from piles
      union select upper(btrim(facts ->> 'serialNumber')), pile_id from granted_piles join grant_piles using (programme_id, pile_id)
    )
    select pile_id, entered.station_id, code, details ->> 'serialNumber' as serial_number, entered.in_service_on,
      case when equipment_type in (${dc}, ${acDc}) then true when equipment_type = ${ac} then false end as is_dc,
      coalesce(entered.rated_w, (select sum(held.rated_w) from connectors join connector_periods held on asset_id = connectors.id
        where connectors.pile_id = entered.pile_id and is_open and held.since <= entered.since and held.until > entered.since)) as rated_w,
      given_in_service_on is not null as is_stated, last_until > ${dayOf(now)}::date as is_in_service,
      pile_id in (select pile_id from granted_piles where programme_id <> ${programme.id}) as is_granted,
      pile_id in ${late('piles')} as came_late,
      coalesce(${serialOf('piles')} in (select serial from serials where serial <> '' group by 1 having count(*) > 1), false) as has_twin,
      pile_id in (select coalesce(pile_id, asset_id) from asset_changes where ${raisesPower}) as is_power_raised,
      exists (
        select from pile_periods held join piles older on older.id = asset_id
        where held.station_id = entered.station_id and is_open and older.in_service_on < entered.in_service_on group by asset_id
        having max(held.until) between entered.in_service_on - ${replacementDays}::integer and entered.in_service_on + ${replacementDays}::integer
      ) as is_replacement
    from ${entered} entered join piles on piles.id = pile_id`.execute(db);
  return {
    stations,
    piles: rows.map(({ pileId, stationId, ...facts }) => ({ pileId, stationId, facts })),
  };
}

export const gatherFacts = (db: Db, question: Question, reading: Reading = {}): Promise<Facts> =>
  question.programme.kind === 'operating'
    ? gatherOperating(db, question, reading)
    : gatherConstruction(db, question);
