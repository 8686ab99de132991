import { labels } from '@evcs/contract/labels';
import {
  outcomeLabels,
  type Task,
  taskLabels,
  type TaskRun,
  triggerLabels,
} from '@evcs/contract/tasks';
import { jobGroup, jobStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const taskSheet = sheetOf<Task>({ zh: '定时任务', en: 'Scheduled tasks' }, (column) => [
  column.text(labels.name, (task) => task.name),
  column.text(taskLabels.kind, (task) => task.kindName),
  column.code(taskLabels.group, jobGroup, (task) => task.group),
  column.code(labels.status, jobStatus, (task) => task.status),
  column.text(labels.operator, (task) => task.operatorName),
  column.text(taskLabels.schedule, (task) => task.schedule),
  column.time(taskLabels.nextRun, (task) => task.nextRunAt),
  column.time(taskLabels.lastRun, (task) => task.lastRunAt),
  column.text(
    labels.result,
    ({ lastOutcome }, language) => lastOutcome && outcomeLabels[lastOutcome][language],
  ),
  column.count(taskLabels.recentFailures, (task) => task.recentFailures),
  column.text(taskLabels.error, (task) => task.lastError),
]);

export const runSheet = sheetOf<TaskRun>({ zh: '执行记录', en: 'Run history' }, (column) => [
  column.text({ zh: '任务', en: 'Task' }, (run) => run.taskName),
  column.time(labels.startTime, (run) => run.startedAt),
  column.text(taskLabels.trigger, (run, language) => triggerLabels[run.trigger][language]),
  column.text(labels.operator, (run) => run.operatorName),
  column.text(labels.result, (run, language) => outcomeLabels[run.outcome][language]),
  column.count(labels.timeTaken, (run) => run.durationMs, 'ms'),
  column.text(taskLabels.error, (run) => run.error),
]);
