import { connectorStatus, equipmentStatus } from '@evcs/domain/enums';
import type { ServiceState } from '@evcs/domain/register';
import { type RawBuilder, sql } from 'kysely';
import { allOf, type Condition, equals } from '../../../platform/db/conditions.ts';
import { isHeard } from '../../operators/index.ts';

/**
 * A connector's status, or null while its operator is silent or has never sent one.
 * For a query over `connectors` with a left join to `connector_states`.
 */
export const liveStatus = (now: Date): RawBuilder<number | null> =>
  sql`(case when ${isHeard('connectors.operatorId', now)} then connector_states.status end)`;

const { fault, notCharging, charging, reserved, idle, offline } = connectorStatus.code;
const { removed } = equipmentStatus.code;

const statesOf = (column: string, parent: string) => sql`
  connectors join connector_states on connector_id = connectors.id
  where ${sql.ref(column)} = ${sql.ref(parent)} and connectors.service = 'inService'`;

/** For a query over `stations`. */
export const idleConnectors = (now: Date): RawBuilder<number | null> => sql`(
  case when ${isHeard('stations.operatorId', now)} then (
    select sum((connector_states.status = ${idle})::int) from ${statesOf('connectors.stationId', 'stations.id')}
  ) end)`;

/** A pile's status is the first of these that applies to any of its connectors. */
const pileRules: [pile: number, connectors: number[]][] = [
  [equipmentStatus.code.fault, [fault]],
  [equipmentStatus.code.occupied, [notCharging, charging, reserved]],
  [equipmentStatus.code.idle, [idle]],
  [equipmentStatus.code.offGrid, [offline]],
];
const firstRule = sql.raw(
  `case ${pileRules
    .map(
      ([pile, connectors]) =>
        `when bool_or(connector_states.status in (${connectors.join()})) then ${pile}`,
    )
    .join(' ')} end`,
);

/** A pile's status, for a query over `piles`. */
export const pileStatus = (now: Date): RawBuilder<number | null> => sql`(
  case when ${isHeard('piles.operatorId', now)} then (
    select ${firstRule} from ${statesOf('connectors.pileId', 'piles.id')}
  ) end)`;

export const pileSeenAt = sql<Date | null>`(
  select max(seen_at) from ${statesOf('connectors.pileId', 'piles.id')})`;

const anyConnectorIn = (statuses: number[]) =>
  sql`exists (select from ${statesOf('connectors.pileId', 'piles.id')} and connector_states.status = any(${statuses}))`;

/** `is` says the same as comparing `status`, in a form that the planner can estimate and join by. */
const kinds = {
  connectors: {
    known: connectorStatus,
    status: liveStatus,
    is: (wanted: number): Condition => sql`connector_states.status = ${wanted}`,
  },
  piles: {
    known: equipmentStatus,
    status: pileStatus,
    is: (wanted: number): Condition => {
      const rule = pileRules.findIndex(([pile]) => pile === wanted);
      const earlier = pileRules.slice(0, rule).flatMap(([, connectors]) => connectors);
      return allOf(
        sql`${anyConnectorIn(pileRules[rule]?.[1] ?? [])}`,
        earlier.length > 0 ? sql`not ${anyConnectorIn(earlier)}` : undefined,
      );
    },
  },
};

/**
 * The status -1 matches only removed assets. The status `unknown` also matches any value outside the
 * enumeration. Any live status matches only what is in service.
 */
export function hasStatus(
  table: keyof typeof kinds,
  { status: wanted, service }: { status?: number | 'unknown'; service?: ServiceState },
  now: Date,
): Condition {
  const removedOn = sql.ref(`${table}.removedOn`);
  if (wanted === removed || service === 'removed') return sql`${removedOn} is not null`;
  const { known, status, is } = kinds[table];
  const codes = known.options.map(({ value }) => value);
  return allOf(
    equals(`${table}.service`, service),
    wanted === undefined
      ? sql`${removedOn} is null`
      : sql`${sql.ref(`${table}.service`)} = 'inService'`,
    wanted === 'unknown' ? sql`coalesce(${status(now)} <> all(${codes}), true)` : undefined,
    typeof wanted === 'number' ? allOf(isHeard(`${table}.operatorId`, now), is(wanted)) : undefined,
  );
}
