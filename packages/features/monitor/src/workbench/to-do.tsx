import type { OutputOf } from '@evcs/contract/endpoint';
import { operatorLabels } from '@evcs/contract/operators';
import type { getWorkbench } from '@evcs/contract/workbench';
import {
  equipmentAlarmLevel,
  handleStatus,
  operatorAuditStatus,
  orderStatus,
  rechargeStatus,
  subsidyStatus,
} from '@evcs/domain/enums';
import { formatNumber, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { IconChevronRight } from '@tabler/icons-react';
import classes from './workbench.module.css';

const status = (code: number) => ({ status: String(code) });

export function ToDo({ counts }: { counts: OutputOf<typeof getWorkbench>['toDo'] }) {
  const { t } = useLingui();
  const text = useText();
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
      label: text(operatorLabels.unhandledAlarms),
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
  ].filter(({ count, isRare }) => (isRare ? count : count !== null));

  return (
    <nav className={classes.toDo} aria-label={t`To do`}>
      {items.map(({ label, count, href, tone = 'warning' }) => (
        <a key={label} href={href} data-tone={count ? tone : 'neutral'}>
          <strong>{formatNumber(count)}</strong> <span>{label}</span>
          <IconChevronRight size={16} aria-hidden />
        </a>
      ))}
    </nav>
  );
}
