import { useAccess } from '@evcs/access';
import { type Alarm, alarmLabels, listAlarms } from '@evcs/contract/alarms';
import { labels } from '@evcs/contract/labels';
import { alarmKind, equipmentAlarmLevel, handleStatus } from '@evcs/domain/enums';
import { webhookProfiles } from '@evcs/domain/feed-health';
import { addDays } from '@evcs/domain/time';
import {
  type ColumnBuilders,
  formatTime,
  type LinkTarget,
  PageLink,
  type Query,
  StatusBadge,
  useReloading,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Group } from '@mantine/core';
import { useState } from 'react';
import { HandleAlarm } from './handle-alarm.tsx';

/** An alarm for a drop in orders is raised on the day after the drop. */
function dayInQuestion({ kind, raisedAt }: Alarm): string {
  const day = raisedAt.slice(0, 10);
  return kind === alarmKind.code.ordersDropped ? addDays(day, -1) : day;
}

/**
 * Links to an alarm's cause: the equipment alarms for a danger, the link's page for a failed pull,
 * and the workbench for missing pushes.
 */
function causeOf(alarm: Alarm): { to: LinkTarget; query: Query } {
  const { kind, operatorId } = alarm;
  if (kind === alarmKind.code.dangerToPeople) {
    return {
      to: 'equipmentAlarmList',
      query: { operatorId, level: String(equipmentAlarmLevel.code.people) },
    };
  }
  return kind === alarmKind.code.noStationStats || kind === alarmKind.code.stationInfoStale
    ? { to: 'link', query: { id: operatorId } }
    : { to: 'workbench', query: { operatorId, day: dayInQuestion(alarm) } };
}

/** The alarms' table, and the dialog that its rows open. A brief one is for unhandled alarms. */
export function useAlarmTable({ isBrief = false } = {}) {
  const { t } = useLingui();
  useReloading([listAlarms], 5, { isMonitor: true });
  const text = useText();
  const { can } = useAccess();
  const [chosen, setChosen] = useState<Alarm>();

  const actionsOf = (alarm: Alarm) => (
    <Group gap={12} wrap="nowrap">
      <PageLink {...causeOf(alarm)}>{t`Look into it`}</PageLink>
      {alarm.status === handleStatus.code.unhandled && can('alarm:handle') && (
        <Anchor component="button" inherit onClick={() => setChosen(alarm)}>{t`Handle`}</Anchor>
      )}
    </Group>
  );

  const columns = (column: ColumnBuilders<Alarm>) => [
    column.time('raisedAt', alarmLabels.raisedAt),
    column.operator(),
    column.status('kind', alarmLabels.kind, alarmKind),
    column.text('cause', labels.cause, { maxWidth: isBrief ? 440 : 260 }),
    column.custom('endedAt', alarmLabels.causeEnded, ({ endedAt }) =>
      endedAt ? formatTime(endedAt) : <StatusBadge tone="danger">{t`Still going on`}</StatusBadge>,
    ),
    column.status('status', alarmLabels.status, handleStatus, { hidden: isBrief }),
    column.custom('actions', t`Actions`, actionsOf),
    column.text('note', alarmLabels.note, { maxWidth: 200, hidden: isBrief }),
    column.text('handledBy', labels.handledBy, { hidden: isBrief }),
    column.time('handledAt', alarmLabels.handledAt, { hidden: true }),
    column.custom(
      'webhook',
      t`Webhook`,
      ({ webhook, webhookFailure }) =>
        webhook && (
          <>
            <StatusBadge tone={webhookProfiles[webhook].tone}>
              {text(webhookProfiles[webhook].label)}
            </StatusBadge>{' '}
            {webhookFailure}
          </>
        ),
      { maxWidth: 320 },
    ),
  ];

  return {
    table: {
      endpoint: listAlarms,
      columns,
      emptyHint: t`Live feeds are checked every few minutes. An alarm is raised when one falls silent or its bills drop. An account limited to regions sees none.`,
    },
    dialog: chosen && <HandleAlarm alarm={chosen} onClose={() => setChosen(undefined)} />,
  };
}
