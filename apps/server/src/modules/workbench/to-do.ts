import type { ToDoCounts } from '@evcs/contract/to-do';
import type { Audience } from '@evcs/domain/audiences';
import {
  handleStatus,
  operatorAuditStatus,
  orderStatus,
  rechargeStatus,
  subsidyStatus,
} from '@evcs/domain/enums';
import type { Permission } from '@evcs/domain/permissions';
import type { Province } from '@evcs/domain/regions';
import { type Expression, sql } from 'kysely';
import { inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Caller, Viewer } from '../../platform/viewer.ts';
import { selectAlarms } from '../alarms/index.ts';
import { selectWaitingAppeals, selectWaitingAssessments } from '../assessments/index.ts';
import { selectOpenFindings } from '../data-audit/index.ts';
import { selectOpenDangers } from '../equipment-alarms/index.ts';
import { matchOrders } from '../orders/index.ts';
import { selectWaitingNotices } from '../rectifications/index.ts';
import { selectRecoveries, selectWaitingClaims, selectWaitingProgrammes } from '../grants/index.ts';

export interface ToDoCall {
  db: Db;
  audience: Audience;
  viewer: Viewer;
  caller: Pick<Caller, 'accountId'>;
  province: Province;
  now: () => Date;
}

/** Counts what waits for an account, in any console. */
export function countToDo(call: ToDoCall): Promise<ToDoCounts> {
  const { db, audience, viewer, now } = call;
  const { scope, permissions } = viewer;
  const may = (permission: Permission) => permissions.includes(permission);
  // Officials and operators can read orders and alarms too, but only staff settle them.
  const staffMay = (permission: Permission) => audience === 'operations' && may(permission);
  const isOperator = audience === 'operator';
  const isWhole = scope.kind === 'everything';
  const count = (isAllowed: boolean, rows: Expression<unknown>) =>
    sql<number | null>`${isAllowed ? sql`(select count(*) from ${rows})` : sql`null`}`;
  const unhandled = selectAlarms(db, scope).where('status', '=', handleStatus.code.unhandled);
  // Only a limited scope needs each conflict's order, which means searching every month's partition.
  const conflicts = isWhole
    ? sql`(select distinct order_id from order_conflicts where state = 'waiting') waiting`
    : sql`orders where ${matchOrders(scope, { conflict: 'waiting' })}`;
  const notices = (isAllowed: boolean, which: Parameters<typeof selectWaitingNotices>[2]) =>
    count(
      isAllowed && may('rectification:read'),
      sql`${selectWaitingNotices(db, scope, which, now())} waiting`,
    );
  return db
    .selectNoFrom([
      count(staffMay('equipment-alarm:read'), sql`${selectOpenDangers(db, scope)} dangers`).as(
        'dangers',
      ),
      count(staffMay('alarm:read') && scope.kind !== 'regions', sql`${unhandled} unhandled`).as(
        'alarms',
      ),
      count(
        staffMay('order:read'),
        sql`open_orders orders where ${matchOrders(scope, { status: orderStatus.code.inError })}`,
      ).as('ordersInError'),
      count(staffMay('order:read'), conflicts).as('conflicts'),
      count(
        staffMay('order:read'),
        sql`booked_orders orders where ${matchOrders(scope, { doubted: 'yes' })}`,
      ).as('doubtedOrders'),
      count(
        staffMay('station:manage'),
        sql`asset_changes where state = 'waiting' and ${inScope('assetChanges', scope)}`,
      ).as('dateChanges'),
      count(isWhole && staffMay('station:edit'), sql`retirements`).as('retirements'),
      count(
        isWhole && staffMay('operator:review'),
        sql`operator_applications where audit_status = ${operatorAuditStatus.code.pending}`,
      ).as('applications'),
      count(
        isWhole && staffMay('link:approve'),
        sql`operators where base_url is not null and not urls_approved`,
      ).as('urls'),
      count(isWhole && staffMay('link:approve'), sql`robots where state = 'pending'`).as('robots'),
      count(
        isWhole && staffMay('operator:control'),
        sql`operators where live_requested_at is not null`,
      ).as('liveRequests'),
      // A request from the operator window is decided with its application.
      count(
        isWhole && staffMay('user:approve'),
        sql`accounts where status = 'requested' and audience <> 'operator'`,
      ).as('accountRequests'),
      count(
        isWhole && staffMay('wallet:read'),
        sql`recharges where status = ${rechargeStatus.code.pending}`,
      ).as('recharges'),
      count(
        isWhole && staffMay('subsidy:read'),
        sql`subsidies where status = ${subsidyStatus.code.applying}`,
      ).as('subsidies'),
      notices(may('rectification:issue'), 'draft').as('noticesToIssue'),
      notices(may('rectification:review'), 'replied').as('repliesToReview'),
      notices(may('rectification:review'), 'extension').as('extensionsToDecide'),
      // An administrator may answer for an operator, but it is not the administrator's work.
      notices(isOperator && may('rectification:reply'), 'issued').as('noticesToAcknowledge'),
      notices(isOperator && may('rectification:reply'), 'acknowledged').as('noticesToReply'),
      notices(may('rectification:review') || may('rectification:reply'), 'overdue').as(
        'overdueNotices',
      ),
      count(may('audit-finding:decide'), sql`${selectOpenFindings(db, scope)} findings`).as(
        'openFindings',
      ),
      count(
        isOperator && may('grant:claim'),
        sql`${selectWaitingClaims(db, call, 'submit')} claims`,
      ).as('claimsToSubmit'),
      count(may('grant:review'), sql`${selectWaitingClaims(db, call, 'review')} claims`).as(
        'claimsToReview',
      ),
      count(may('grant:plan'), sql`${selectWaitingProgrammes(db, call, 'publicise')} waiting`).as(
        'programmesToPublicise',
      ),
      count(may('grant:approve'), sql`${selectWaitingProgrammes(db, call, 'approve')} waiting`).as(
        'programmesToApprove',
      ),
      count(may('grant:pay'), sql`${selectWaitingProgrammes(db, call, 'pay')} waiting`).as(
        'programmesToPay',
      ),
      count(
        may('grant:pay') || (isOperator && may('grant:read')),
        sql`${selectRecoveries(db, call)} due where reference is null`,
      ).as('grantsToRecover'),
      count(may('assessment:decide'), sql`${selectWaitingAppeals(db, viewer)} appeals`).as(
        'appealsToDecide',
      ),
      count(
        may('assessment:run'),
        sql`${selectWaitingAssessments(db, call, 'finalise')} waiting`,
      ).as('assessmentsToFinalise'),
      count(
        isOperator && may('assessment:appeal'),
        sql`${selectWaitingAssessments(db, call, 'appeal')} waiting`,
      ).as('assessmentsToCheck'),
    ])
    .executeTakeFirstOrThrow();
}
