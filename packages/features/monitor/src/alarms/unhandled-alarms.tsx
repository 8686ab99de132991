import { alarmLabels } from '@evcs/contract/alarms';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import { filter, ListCard } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useAlarmTable } from './use-alarm-table.tsx';

export function UnhandledAlarms() {
  const { t } = useLingui();
  const { table, dialog } = useAlarmTable({ isBrief: true });
  const title = t`Unhandled alarms`;
  return (
    <>
      <ListCard
        {...table}
        title={title}
        filters={[{ ...filter.enumeration('kind', alarmLabels.kind, alarmKind), width: 200 }]}
        fixed={{ status: handleStatus.code.unhandled }}
      />
      {dialog}
    </>
  );
}
