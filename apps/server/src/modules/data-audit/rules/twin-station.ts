import { sql } from 'kysely';
import type { Db } from '../../../platform/db/db.ts';
import { runsOf } from './days-and-weeks.ts';
import {
  anyOf,
  byStation,
  daysOfMonth,
  type Doubt,
  endedOn,
  type Neighbour,
  readOrders,
  type Rule,
} from './rule.ts';

/** Some files put many stations at one default position. The likeliest twins among them come first. */
const mostNeighbours = 10;

/**
 * Finds the earlier listings near an operator's stations. Ids rise in the order of listing, which an operator
 * cannot restate as it can an in-service date.
 */
export async function findNeighbours(
  db: Db,
  operatorId: string,
  withinMetres: number,
): Promise<Neighbour[]> {
  // Anywhere in China a cell is wider than the largest bound, so only the adjoining cells can hold a neighbour.
  const { rows } = await sql<Neighbour>`
    with cells as materialized (
      select id, operator_id, lng::float8, lat::float8, pile_count, rated_w,
        floor(lng / 0.004)::integer as x, floor(lat / 0.002)::integer as y
      from stations where lng is not null and lat is not null
    ), around as materialized (
      select id, lng, lat, pile_count, rated_w, x + dx as x, y + dy as y
      from cells, generate_series(-1, 1) dx, generate_series(-1, 1) dy where operator_id = ${operatorId}
    )
    select station_id, twin_id, metres from (
      select own.id as station_id, other.id as twin_id, metres, row_number() over (
        partition by own.id
        order by (own.pile_count, own.rated_w) is distinct from (other.pile_count, other.rated_w), metres, other.id
      ) as rank
      from around own join cells other using (x, y), lateral (
        select 111195 * sqrt((own.lat - other.lat) ^ 2 + ((own.lng - other.lng) * cos(radians(own.lat))) ^ 2) as metres
      ) distance
      where other.id < own.id and other.operator_id <> ${operatorId} and metres <= ${withinMetres}
    ) near where rank <= ${mostNeighbours} order by station_id, rank`.execute(db);
  return rows;
}

export const twinStation: Rule = async (db, batch) => {
  const neighbours = batch.neighbours.filter(({ stationId }) =>
    batch.stationIds.includes(stationId),
  );
  if (neighbours.length === 0) return [];
  const { first, last } = daysOfMonth(batch.month);
  const [ownIds, twinIds] = [
    neighbours.map(({ stationId }) => stationId),
    neighbours.map(({ twinId }) => twinId),
  ];
  const { rows } = await sql<{
    stationId: number;
    twinId: number;
    day: string;
    piles: number;
    ratedW: number;
    cityCode: string | null;
    countyCode: string | null;
  }>`
    with built as materialized (
      select station_id, day, city_code, county_code, count(*) as piles, sum(rated_w)::bigint as rated_w
      from pile_service, lateral (select ${first}::date + generate_series(0, ${last}::date - ${first}::date) as day) days
      where station_id = any(${[...ownIds, ...twinIds]}) and since <= day and until > day and day <= ${batch.today}::date
      group by 1, 2, 3, 4 having count(rated_w) = count(*)
    )
    select own.*, twin_id from unnest(${ownIds}::integer[], ${twinIds}::integer[]) pairs (own_id, twin_id)
    join built own on own.station_id = own_id
    join built other on other.station_id = twin_id and (other.day, other.piles, other.rated_w) = (own.day, own.piles, own.rated_w)
    order by own.day, twin_id desc`.execute(db);

  const doubts: Doubt[] = [];
  for (const [stationId, days] of byStation(rows)) {
    const latest = days.at(-1);
    if (!latest) continue;
    const { twinId, piles, ratedW, cityCode, countyCode } = latest;
    const runs = runsOf([...new Set(days.map(({ day }) => day))]);
    const pair = neighbours.find((each) => each.stationId === stationId && each.twinId === twinId);
    doubts.push({
      stationId,
      twinId,
      place: { cityCode, countyCode },
      evidence: {
        rule: 'twinStation',
        withinMetres: batch.policy.twinMetres,
        metres: Math.round((pair?.metres ?? 0) * 10) / 10,
        piles,
        ratedW,
        from: runs[0]?.from ?? latest.day,
        to: latest.day,
      },
      evidenceMarks: [...new Set(days.map((each) => String(each.twinId)))],
      orders: await readOrders(db, stationId, anyOf(runs.map(({ from, to }) => endedOn(from, to)))),
    });
  }
  return doubts;
};
