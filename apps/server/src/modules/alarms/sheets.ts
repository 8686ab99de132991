import { type Alarm, alarmLabels } from '@evcs/contract/alarms';
import { labels } from '@evcs/contract/labels';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import { webhookProfiles } from '@evcs/domain/feed-health';
import { sheetOf } from '../../platform/export/sheet.ts';

export const alarmSheet = sheetOf<Alarm>({ zh: '告警', en: 'Alarms' }, (column) => [
  column.time(alarmLabels.raisedAt, (row) => row.raisedAt),
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.operatorName),
  column.code(alarmLabels.kind, alarmKind, (row) => row.kind),
  column.text(labels.cause, (row) => row.cause),
  column.time(alarmLabels.causeEnded, (row) => row.endedAt),
  column.code(alarmLabels.status, handleStatus, (row) => row.status),
  column.time(alarmLabels.handledAt, (row) => row.handledAt),
  column.text(labels.handledBy, (row) => row.handledBy),
  column.text(alarmLabels.note, (row) => row.note),
  column.text(
    alarmLabels.webhook,
    (row, language) => row.webhook && webhookProfiles[row.webhook].label[language],
  ),
  column.text(alarmLabels.webhookFailure, (row) => row.webhookFailure),
]);
