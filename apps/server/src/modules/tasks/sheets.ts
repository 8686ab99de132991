import { outcomeLabels, type Task, type TaskRun, triggerLabels } from '@evcs/contract/tasks';
import { jobGroup, jobStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const taskSheet = sheetOf<Task>({ zh: '定时任务', en: 'Scheduled tasks' }, (column) => [
  column.text('名称', 'Name', (task) => task.name),
  column.text('任务类型', 'Kind', (task) => task.kindName),
  column.code('任务分组', 'Group', jobGroup, (task) => task.group),
  column.code('状态', 'Status', jobStatus, (task) => task.status),
  column.text('运营商', 'Operator', (task) => task.operatorName),
  column.text('执行计划', 'Schedule', (task) => task.schedule),
  column.time('下次执行', 'Next run', (task) => task.nextRunAt),
  column.time('上次执行', 'Last run', (task) => task.lastRunAt),
  column.text(
    '结果',
    'Result',
    ({ lastOutcome }, language) => lastOutcome && outcomeLabels[lastOutcome][language],
  ),
  column.count('24 小时内失败', 'Failures in 24 h', (task) => task.recentFailures),
  column.text('错误', 'Error', (task) => task.lastError),
]);

export const runSheet = sheetOf<TaskRun>({ zh: '执行记录', en: 'Run history' }, (column) => [
  column.text('任务', 'Task', (run) => run.taskName),
  column.time('开始时间', 'Start time', (run) => run.startedAt),
  column.text('触发方式', 'Trigger', (run, language) => triggerLabels[run.trigger][language]),
  column.text('运营商', 'Operator', (run) => run.operatorName),
  column.text('结果', 'Result', (run, language) => outcomeLabels[run.outcome][language]),
  column.count('耗时（毫秒）', 'Duration (ms)', (run) => run.durationMs),
  column.text('错误', 'Error', (run) => run.error),
]);
