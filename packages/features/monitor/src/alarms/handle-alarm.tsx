import { type Alarm, alarmLabels, handleAlarm } from '@evcs/contract/alarms';
import { alarmKind } from '@evcs/domain/enums';
import { field, formatTime, FormDialog, Notice, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, Text } from '@mantine/core';

export function HandleAlarm({ alarm, onClose }: { alarm: Alarm; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const endedAt = formatTime(alarm.endedAt);
  return (
    <FormDialog
      endpoint={handleAlarm}
      values={{ id: alarm.id }}
      title={t`Handle the alarm`}
      fields={[field.longText('note', alarmLabels.note)]}
      submitLabel={t`Mark as handled`}
      success={t`The alarm was handled`}
      onClose={onClose}
    >
      <Stack gap={8}>
        <Text fw={600}>{`${alarm.operatorName} · ${text(alarmKind.label(alarm.kind))}`}</Text>
        <Text>{alarm.cause}</Text>
        {alarm.endedAt ? (
          <Notice tone="info">{t`Its cause ended at ${endedAt}.`}</Notice>
        ) : (
          <Notice tone="warning">{t`Its cause has not ended. It is raised again only after the feed has recovered.`}</Notice>
        )}
      </Stack>
    </FormDialog>
  );
}
