import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';

/** What a station had in service, summed over a range of days: the denominators of utilisation. */
export function stationCapacity(db: Db, stationId: number, from: string, to: string) {
  const days = sql`greatest(0, least(removed_on, ${to}::date + 1) - greatest(in_service_on, ${from}::date))`;
  return db
    .selectNoFrom([
      sql<number | null>`(select sum(${days}) from connectors where station_id = ${stationId})`.as(
        'connectorDays',
      ),
      sql<number | null>`(
        select sum(coalesce(
          rated_w * ${days},
          (select sum(rated_w * ${days}) from connectors where pile_id = piles.id)
        ))::float8 from piles where station_id = ${stationId}
      )`.as('wattDays'),
    ])
    .executeTakeFirstOrThrow();
}
