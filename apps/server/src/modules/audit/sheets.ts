import { labels, valueLabels } from '@evcs/contract/labels';
import { type LogEntry, logLabels, logResults } from '@evcs/contract/system-log';
import { audienceProfiles } from '@evcs/domain/audiences';
import { sheetOf } from '../../platform/export/sheet.ts';
import { keyLabels } from '@evcs/contract/api-keys';

export const logSheet = sheetOf<LogEntry>({ zh: '系统日志', en: 'System log' }, (column) => [
  column.time(labels.time, (entry) => entry.time),
  column.text(logLabels.account, (entry) => entry.username),
  column.text(logLabels.event, (entry) => entry.action),
  column.text(logLabels.record, (entry) => entry.subject),
  column.text(
    labels.result,
    (entry, language) => logResults[entry.succeeded ? 'succeeded' : 'failed'].label[language],
  ),
  column.text(
    logLabels.madeFrom,
    ({ audience }, language) =>
      (audience ? audienceProfiles[audience].title : valueLabels.commandLine)[language],
  ),
  column.text(logLabels.ipAddress, (entry) => entry.address),
  column.text(logLabels.detail, (entry) => entry.detail),
  column.text(keyLabels.key, (entry) => entry.apiKey),
]);
