import type { InterfaceName } from '@evcs/cec102';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';

// Each of these is for a query over `operators`.

export const hasFeedOn = sql<SqlBool>`operators.link_mode = ${linkMode.code.feed}
  and operators.access_status = ${operatorAccessStatus.code.on}`;

export const billInterfaces: [InterfaceName, ...InterfaceName[]] = [
  'notification_charge_order_info',
  'notification_charge_order_info_for_bonus',
  'notification_orderInfo',
];

const countersOf = (names: InterfaceName[]) => sql`feed_counters
  where operator_id = operators.id and direction = 'inbound' and ${isAnyOf('interface', names)}`;

export const billCounters = countersOf(billInterfaces);

/** Each day has one row for each interface, so the latest time is among the newest few rows. */
export const lastBillAt = sql<Date | null>`(select max(last_success_at) from (
  select last_success_at from ${billCounters} and last_success_at is not null
  order by day desc limit ${sql.lit(billInterfaces.length)}) newest)`;

export const lastStationPushAt = sql<Date | null>`(
  select max(last_success_at) from ${countersOf(['notification_stationInfo'])})`;

/** When a status last arrived, whether pushed or pulled. */
export const lastStatusAt = sql<Date | null>`(
  select max(last_seen_at) from status_spells where operator_id = operators.id)`;

/** An operator is silent once it has sent no status for this long. */
export const silenceMs = 3 * hourMs;

export const isHeard = (operatorColumn: string, now: Date): RawBuilder<SqlBool> =>
  sql`${sql.ref(operatorColumn)} in (
    select operator_id from status_spells where last_seen_at > ${new Date(now.getTime() - silenceMs)}
  )`;
