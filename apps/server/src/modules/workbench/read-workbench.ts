import type { OutputOf } from '@evcs/contract/endpoint';
import type { getWorkbench } from '@evcs/contract/workbench';
import {
  handleStatus,
  operatorAuditStatus,
  orderStatus,
  rechargeStatus,
  subsidyStatus,
} from '@evcs/domain/enums';
import type { Permission } from '@evcs/domain/permissions';
import { dayOf } from '@evcs/domain/time';
import { type Expression, sql } from 'kysely';
import { inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { selectAlarms } from '../alarms/index.ts';
import { sumLiveStates } from '../assets/index.ts';
import { selectOpenDangers } from '../equipment-alarms/index.ts';
import { matchOrders } from '../orders/index.ts';
import { readRangeUsage } from '../stats/index.ts';

function countToDo(db: Db, { scope, permissions }: Viewer) {
  const may = (permission: Permission) => permissions.includes(permission);
  const isWhole = scope.kind === 'everything';
  const count = (isAllowed: boolean, rows: Expression<unknown>) =>
    sql<number | null>`${isAllowed ? sql`(select count(*) from ${rows})` : sql`null`}`;
  const unhandled = selectAlarms(db, scope).where('status', '=', handleStatus.code.unhandled);
  // Only a limited scope needs each conflict's order, which means searching every month's partition.
  const conflicts = isWhole
    ? sql`(select distinct order_id from order_conflicts where state = 'waiting') waiting`
    : sql`orders where ${matchOrders(scope, { conflict: 'waiting' })}`;
  return db
    .selectNoFrom([
      count(may('equipment-alarm:read'), sql`${selectOpenDangers(db, scope)} dangers`).as(
        'dangers',
      ),
      count(scope.kind !== 'regions', sql`${unhandled} unhandled`).as('alarms'),
      count(
        may('order:read'),
        sql`open_orders orders where ${matchOrders(scope, { status: orderStatus.code.inError })}`,
      ).as('ordersInError'),
      count(may('order:read'), conflicts).as('conflicts'),
      count(
        may('order:read'),
        sql`booked_orders orders where ${matchOrders(scope, { doubted: 'yes' })}`,
      ).as('doubtedOrders'),
      count(
        may('station:manage'),
        sql`asset_changes where state = 'waiting' and ${inScope('assetChanges', scope)}`,
      ).as('dateChanges'),
      count(isWhole && may('station:edit'), sql`retirements`).as('retirements'),
      count(
        isWhole && may('operator:review'),
        sql`operator_applications where audit_status = ${operatorAuditStatus.code.pending}`,
      ).as('applications'),
      count(
        isWhole && may('link:approve'),
        sql`operators where base_url is not null and not urls_approved`,
      ).as('urls'),
      count(
        isWhole && may('operator:control'),
        sql`operators where live_requested_at is not null`,
      ).as('liveRequests'),
      // A request from the operator window is decided with its application.
      count(
        isWhole && may('user:approve'),
        sql`accounts where status = 'requested' and audience <> 'operator'`,
      ).as('accountRequests'),
      count(
        isWhole && may('wallet:read'),
        sql`recharges where status = ${rechargeStatus.code.pending}`,
      ).as('recharges'),
      count(
        isWhole && may('subsidy:read'),
        sql`subsidies where status = ${subsidyStatus.code.applying}`,
      ).as('subsidies'),
    ])
    .executeTakeFirstOrThrow();
}

export async function readWorkbench(
  db: Db,
  viewer: Viewer,
  now: Date,
): Promise<OutputOf<typeof getWorkbench>> {
  const today = dayOf(now);
  return {
    toDo: await countToDo(db, viewer),
    today,
    usage: await readRangeUsage(db, viewer.scope, { from: today, to: today }, now),
    onlineRate: (await sumLiveStates(db, viewer.scope, {}, now)).onlineRate,
  };
}
