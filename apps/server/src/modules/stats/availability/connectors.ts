import { connectorStatus } from '@evcs/domain/enums';
import { type RawBuilder, sql, type SqlBool } from 'kysely';

const { offline, fault } = connectorStatus.code;

export const isDown = (status: RawBuilder<unknown>): RawBuilder<SqlBool> =>
  sql`${status} in (${sql.lit(offline)}, ${sql.lit(fault)})`;

/** For a query over `connectors`, joined to their `piles` and `stations`. */
export const inServiceOn = (day: string): RawBuilder<SqlBool> => sql`(
  greatest(connectors.in_service_on, stations.in_service_on) <= ${day}::date
  and coalesce(least(connectors.removed_on, piles.removed_on, stations.removed_on) > ${day}::date, true))`;

export const connectorsWithPlace = sql`connectors
  join piles on piles.id = connectors.pile_id
  join stations on stations.id = connectors.station_id`;
