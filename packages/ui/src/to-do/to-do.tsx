import { queryFor } from '@evcs/api-client';
import { getToDo, type ToDoCounts } from '@evcs/contract/to-do';
import {
  equipmentAlarmLevel,
  handleStatus,
  operatorAuditStatus,
  orderStatus,
  rechargeStatus,
  subsidyStatus,
} from '@evcs/domain/enums';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useReloading } from '../live/use-reloading.ts';
import { usePage } from '../page/page-context.ts';
import { formatNumber } from '../values/format.ts';
import classes from './to-do.module.css';

const status = (code: number) => ({ status: String(code) });

/** A rare item shows only while something waits, and the list not at all when it has no item. */
export function ToDo({ counts, hidesNone }: { counts: ToDoCounts; hidesNone?: boolean }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const items = [
    {
      label: t`Open dangers to people`,
      count: counts.dangers,
      href: linkTo('equipmentAlarmList', {
        level: String(equipmentAlarmLevel.code.people),
        state: 'open',
      }),
      tone: 'danger',
      isRare: true,
    },
    {
      label: t`Unhandled alarms`,
      count: counts.alarms,
      href: linkTo('alarmList', status(handleStatus.code.unhandled)),
      tone: 'danger',
    },
    {
      label: t`Orders in error`,
      count: counts.ordersInError,
      href: linkTo('orderList', status(orderStatus.code.inError)),
    },
    {
      label: t`Orders with a conflicting bill`,
      count: counts.conflicts,
      href: linkTo('orderList', { conflict: 'waiting' }),
    },
    {
      label: t`Booked orders in doubt`,
      count: counts.doubtedOrders,
      href: linkTo('orderList', { doubted: 'yes' }),
      isRare: true,
    },
    {
      label: t`In-service dates to decide`,
      count: counts.dateChanges,
      href: linkTo('assetChanges', { state: 'waiting' }),
      isRare: true,
    },
    {
      label: t`Retirements to confirm`,
      count: counts.retirements,
      href: linkTo('assetChanges'),
      isRare: true,
    },
    {
      label: t`Applications to review`,
      count: counts.applications,
      href: linkTo('applicationList', { auditStatus: String(operatorAuditStatus.code.pending) }),
    },
    {
      label: t`URLs to approve`,
      count: counts.urls,
      href: linkTo('linkList', { urlStatus: 'pending' }),
      isRare: true,
    },
    {
      label: t`Robots to approve`,
      count: counts.robots,
      href: linkTo('robotList', { state: 'pending' }),
      isRare: true,
    },
    {
      label: t`Requests to go live`,
      count: counts.liveRequests,
      href: linkTo('linkList', { waiting: 'live' }),
      isRare: true,
    },
    {
      label: t`Requests for an account`,
      count: counts.accountRequests,
      href: linkTo('userList', { status: 'requested' }),
      isRare: true,
    },
    {
      label: t`Recharges to confirm`,
      count: counts.recharges,
      href: linkTo('recharge', status(rechargeStatus.code.pending)),
    },
    {
      label: t`Subsidies to approve`,
      count: counts.subsidies,
      href: linkTo('subsidyList', status(subsidyStatus.code.applying)),
    },
    {
      label: t`Open audit findings`,
      count: counts.openFindings,
      href: linkTo('auditFindingList', { status: 'open' }),
      isRare: true,
    },
    {
      label: t`Overdue notices`,
      count: counts.overdueNotices,
      href: linkTo('rectificationList', { view: 'overdue' }),
      tone: 'danger',
      isRare: true,
    },
    {
      label: t`Notices to acknowledge`,
      count: counts.noticesToAcknowledge,
      href: linkTo('rectificationList', { status: 'issued' }),
      isRare: true,
    },
    {
      label: t`Notices to reply to`,
      count: counts.noticesToReply,
      href: linkTo('rectificationList', { status: 'acknowledged' }),
      isRare: true,
    },
    {
      label: t`Replies to review`,
      count: counts.repliesToReview,
      href: linkTo('rectificationList', { status: 'replied' }),
      isRare: true,
    },
    {
      label: t`Extensions to decide`,
      count: counts.extensionsToDecide,
      href: linkTo('rectificationList', { view: 'extension' }),
      isRare: true,
    },
    {
      label: t`Draft notices to issue`,
      count: counts.noticesToIssue,
      href: linkTo('rectificationList', { status: 'draft' }),
      isRare: true,
    },
    {
      label: t`Appeals to decide`,
      count: counts.appealsToDecide,
      href: linkTo('appealList', { status: 'waiting' }),
      isRare: true,
    },
    {
      label: t`Assessments to make final`,
      count: counts.assessmentsToFinalise,
      href: linkTo('assessmentList', { waiting: 'finalise' }),
      isRare: true,
    },
    {
      label: t`Published scores to check`,
      count: counts.assessmentsToCheck,
      href: linkTo('assessmentList', { waiting: 'appeal' }),
      isRare: true,
    },
    {
      label: t`Grants to claim`,
      count: counts.claimsToSubmit,
      href: linkTo('claimList', { waiting: 'submit' }),
      isRare: true,
    },
    {
      label: t`Claims to review`,
      count: counts.claimsToReview,
      href: linkTo('claimList', { status: 'submitted' }),
      isRare: true,
    },
    {
      label: t`Programmes to publicise`,
      count: counts.programmesToPublicise,
      href: linkTo('programmeList', { waiting: 'publicise' }),
      isRare: true,
    },
    {
      label: t`Programmes to approve`,
      count: counts.programmesToApprove,
      href: linkTo('programmeList', { waiting: 'approve' }),
      isRare: true,
    },
    {
      label: t`Programmes to pay`,
      count: counts.programmesToPay,
      href: linkTo('programmeList', { waiting: 'pay' }),
      isRare: true,
    },
    {
      label: t`Grants to recover`,
      count: counts.grantsToRecover,
      href: linkTo('recoveryList', { state: 'due' }),
      isRare: true,
    },
  ].filter(({ count, isRare }) => (isRare || hidesNone ? count : count !== null));
  if (items.length === 0) return null;

  return (
    <nav className={classes.toDo} aria-label={t`To do`}>
      {items.map(({ label, count, href, tone = 'warning' }) => (
        <a key={label} href={href} data-tone={count ? tone : 'neutral'}>
          <strong>{formatNumber(count)}</strong> <span>{label}</span>
        </a>
      ))}
    </nav>
  );
}

/** The signed-in account's own list, for the top of a home page. */
export function OwnToDo() {
  const { data } = useQuery(queryFor(getToDo, {}));
  useReloading([getToDo], 60);
  return data ? <ToDo counts={data} /> : null;
}
