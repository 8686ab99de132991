import { alarmLabels } from '@evcs/contract/alarms';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import { filter, ListPage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useAlarmTable } from './use-alarm-table.tsx';

const episodes = [
  { value: 'ongoing', label: { zh: '持续中', en: 'Still going on' } },
  { value: 'ended', label: { zh: '已恢复', en: 'Ended' } },
];

export function AlarmList() {
  const { t } = useLingui();
  const { table, dialog } = useAlarmTable();
  const operator = filter
    .where()
    .filter(({ keys }) => keys.includes('operatorId'))
    .map((found) => Object.assign(found, { keys: ['operatorId' as const] }));
  return (
    <>
      <ListPage
        {...table}
        title={t`Alarms`}
        filters={[
          filter.enumeration('status', alarmLabels.status, handleStatus),
          { ...filter.enumeration('kind', alarmLabels.kind, alarmKind), width: 200 },
          ...operator,
          filter.select('episode', t`Recovery`, episodes),
          filter.dayRange(alarmLabels.raisedAt),
          filter.search(t`Operator or note`),
        ]}
      />
      {dialog}
    </>
  );
}
