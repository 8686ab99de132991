import type { Alarm } from '@evcs/contract/alarms';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import { webhookProfiles } from '@evcs/domain/feed-health';
import { sheetOf } from '../../platform/export/sheet.ts';

export const alarmSheet = sheetOf<Alarm>({ zh: '告警', en: 'Alarms' }, (column) => [
  column.time('告警时间', 'Raised', (row) => row.raisedAt),
  column.text('运营商编码', 'Operator id', (row) => row.operatorId),
  column.text('运营商', 'Operator', (row) => row.operatorName),
  column.code('告警类型', 'Kind', alarmKind, (row) => row.kind),
  column.text('原因', 'Cause', (row) => row.cause),
  column.time('恢复时间', 'Cause ended', (row) => row.endedAt),
  column.code('处理状态', 'Status', handleStatus, (row) => row.status),
  column.time('处理时间', 'Handled', (row) => row.handledAt),
  column.text('经办人', 'Handled by', (row) => row.handledBy),
  column.text('处理说明', 'Note', (row) => row.note),
  column.text(
    '推送',
    'Webhook',
    (row, language) => row.webhook && webhookProfiles[row.webhook].label[language],
  ),
  column.text('推送失败原因', 'Webhook failure', (row) => row.webhookFailure),
]);
