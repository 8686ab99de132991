import { connectorStatus } from '@evcs/domain/enums';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { allOf } from '../../platform/db/conditions.ts';

const { offline, fault } = connectorStatus.code;

export const isDown = (status: RawBuilder<unknown>): RawBuilder<SqlBool> =>
  sql`${status} in (${sql.lit(offline)}, ${sql.lit(fault)})`;

/**
 * A condition for `connectors` joined to their `piles` and `stations`. Each column is compared
 * separately, so that the planner can estimate it.
 */
export const inServiceOn = (day: string): RawBuilder<SqlBool> =>
  allOf(
    sql`connectors.in_service_on <= ${day}::date and stations.in_service_on <= ${day}::date`,
    ...['connectors', 'piles', 'stations'].map((table) => {
      const removedOn = sql.ref(`${table}.removedOn`);
      return sql<SqlBool>`(${removedOn} is null or ${removedOn} > ${day}::date)`;
    }),
  );

export const connectorsWithPlace = sql`connectors
  join piles on piles.id = connectors.pile_id
  join stations on stations.id = connectors.station_id`;
