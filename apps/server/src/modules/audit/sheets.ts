import type { LogEntry } from '@evcs/contract/system-log';
import { audienceProfiles } from '@evcs/domain/audiences';
import { sheetOf } from '../../platform/export/sheet.ts';

const success = { zh: '成功', en: 'Succeeded' };
const failure = { zh: '失败', en: 'Failed' };
const commandLine = { zh: '命令行', en: 'Command line' };

export const logSheet = sheetOf<LogEntry>({ zh: '系统日志', en: 'System log' }, (column) => [
  column.time('时间', 'Time', (entry) => entry.time),
  column.text('账号', 'Account', (entry) => entry.username),
  column.text('事件', 'Event', (entry) => entry.action),
  column.text('操作对象', 'Record', (entry) => entry.subject),
  column.text(
    '结果',
    'Result',
    (entry, language) => (entry.succeeded ? success : failure)[language],
  ),
  column.text(
    '来源',
    'Made from',
    ({ audience }, language) =>
      (audience ? audienceProfiles[audience].title : commandLine)[language],
  ),
  column.text('IP 地址', 'IP address', (entry) => entry.address),
]);
