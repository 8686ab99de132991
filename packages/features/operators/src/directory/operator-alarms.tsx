import { alarmLabels, listAlarms } from '@evcs/contract/alarms';
import { labels } from '@evcs/contract/labels';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import {
  filter,
  formatTime,
  LinkButton,
  ListCard,
  StatusBadge,
  usePage,
  useReloading,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const status = handleStatus.code.unhandled;

export const unhandledOf = (operatorId: string) => ({ operatorId, status: String(status) });

export function OperatorAlarms({ operatorId }: { operatorId: string }) {
  const { t } = useLingui();
  useReloading([listAlarms], 5);
  const href = usePage().linkTo('alarmList', unhandledOf(operatorId));
  const title = t`Unhandled alarms`;
  return (
    <ListCard
      endpoint={listAlarms}
      title={title}
      filters={[{ ...filter.enumeration('kind', alarmLabels.kind, alarmKind), width: 200 }]}
      fixed={{ operatorId, status }}
      actions={<LinkButton href={href}>{t`Go to the alarms`}</LinkButton>}
      columns={(column) => [
        column.time('raisedAt', alarmLabels.raisedAt),
        column.status('kind', alarmLabels.kind, alarmKind),
        column.text('cause', labels.cause),
        column.custom('endedAt', alarmLabels.causeEnded, ({ endedAt }) =>
          endedAt ? (
            formatTime(endedAt)
          ) : (
            <StatusBadge tone="danger">{t`Still going on`}</StatusBadge>
          ),
        ),
      ]}
      emptyHint={t`Every alarm of this operator has been handled.`}
    />
  );
}
