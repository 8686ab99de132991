import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  instant,
  nothing,
  operatorId,
  recordId,
  version,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

export const runHistoryDays = 14;

const schedule = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .describe("Five cron fields, in Shanghai's time: minute, hour, day, month, weekday");
const name = z.string().trim().min(1).max(60);

const runOutcome = z.enum(['running', 'succeeded', 'partlyFailed', 'failed', 'interrupted']);
export type RunOutcome = z.output<typeof runOutcome>;
export const outcomeLabels: Record<RunOutcome, Text> = {
  running: { zh: '执行中', en: 'Running' },
  succeeded: { zh: '成功', en: 'Succeeded' },
  partlyFailed: { zh: '部分失败', en: 'Partly failed' },
  failed: { zh: '失败', en: 'Failed' },
  interrupted: { zh: '已中断', en: 'Interrupted' },
};

const runTrigger = z.enum(['schedule', 'manual', 'spawned']);
export type RunTrigger = z.output<typeof runTrigger>;
export const triggerLabels: Record<RunTrigger, Text> = {
  schedule: { zh: '按计划', en: 'On schedule' },
  manual: { zh: '手动', en: 'By hand' },
  spawned: { zh: '子任务', en: 'Queued by a run' },
};

const task = z.object({
  id: recordId,
  version,
  name: z.string(),
  kind: z.string(),
  kindName: z.string(),
  group: code,
  status: code,
  builtIn: z.boolean(),
  operatorId: z.string().nullable(),
  operatorName: z.string().nullable(),
  schedule: z.string(),
  nextRunAt: instant.nullable(),
  lastRunAt: instant.nullable(),
  lastOutcome: runOutcome.nullable(),
  lastError: z.string().nullable(),
  lastDurationMs: z.int().nullable(),
  recentFailures: z.int().describe('In the last 24 hours, with those of the jobs that it queued'),
});
export type Task = z.output<typeof task>;

export const listTasks = endpoint({
  method: 'GET',
  path: '/tasks',
  summary: 'Scheduled tasks. Deleted ones are listed only when `status` asks for them',
  access: 'task:read',
  input: listInput(['id', 'lastRunAt', 'recentFailures'], {
    group: codeFilter.optional(),
    status: codeFilter.optional(),
  }),
  output: pageOf(task),
});

export const listTaskKinds = endpoint({
  method: 'GET',
  path: '/tasks/kinds',
  summary: 'The kinds of job that a task can run',
  access: 'task:read',
  input: nothing,
  output: z.array(
    z.object({ kind: z.string(), name: z.string(), group: code, takesOperator: z.boolean() }),
  ),
});

export const previewSchedule = endpoint({
  method: 'GET',
  path: '/tasks/preview',
  summary: "A schedule's next five runs, or a refusal with its fault",
  access: 'task:read',
  input: z.object({ schedule }),
  output: z.array(instant),
});

export const addTask = endpoint({
  method: 'POST',
  path: '/tasks',
  summary: 'Add a scheduled task',
  action: { zh: '新增定时任务', en: 'Add a task' },
  access: 'task:edit',
  input: z.object({
    kind: z.string().min(1).max(64),
    name: name.optional().describe("By default, its kind's"),
    operatorId: operatorId.optional(),
    schedule,
    start: z.boolean().default(false),
  }),
  output: byId,
});

export const editTask = endpoint({
  method: 'PUT',
  path: '/tasks/{id}',
  summary: "Change a task's name and schedule",
  action: { zh: '修改定时任务', en: 'Edit a task' },
  access: 'task:edit',
  input: byId.extend({ name: name.optional(), schedule, version: version.optional() }),
  output: z.null(),
});

export const startTask = endpoint({
  method: 'POST',
  path: '/tasks/{id}/start',
  summary: 'Start or resume a task. Runs that it missed are not made up',
  action: { zh: '启动定时任务', en: 'Start a task' },
  access: 'task:edit',
  input: byId,
  output: z.null(),
});

export const pauseTask = endpoint({
  method: 'POST',
  path: '/tasks/{id}/pause',
  summary: 'Pause a task. A run under way finishes',
  action: { zh: '暂停定时任务', en: 'Pause a task' },
  access: 'task:edit',
  input: byId,
  output: z.null(),
});

export const runTask = endpoint({
  method: 'POST',
  path: '/tasks/{id}/run',
  summary: 'Queue one run of a task, whether or not it is scheduling',
  action: { zh: '立即执行定时任务', en: 'Run a task now' },
  access: 'task:edit',
  input: byId,
  output: z.object({ queued: z.boolean().describe('False when such a run was already waiting') }),
});

export const deleteTask = endpoint({
  method: 'DELETE',
  path: '/tasks/{id}',
  summary: 'Delete a task. Its history stays',
  action: { zh: '删除定时任务', en: 'Delete a task' },
  access: 'task:edit',
  input: byId,
  output: z.null(),
});

const taskRun = z.object({
  id: recordId,
  taskName: z.string(),
  trigger: runTrigger.describe('`spawned` is a job that a run queued, such as one for an operator'),
  operatorName: z.string().nullable(),
  startedAt: instant,
  durationMs: z.int().nullable(),
  outcome: runOutcome.describe('Of a run that queued a job for each operator, that of them all'),
  error: z.string().nullable(),
});
export type TaskRun = z.output<typeof taskRun>;

export const listTaskRuns = endpoint({
  method: 'GET',
  path: '/task-runs',
  summary: `Each attempt of the last ${runHistoryDays} days, or more at security level 3. \`q\` searches errors and operators`,
  access: 'task:read',
  input: listInput(['startedAt', 'durationMs'], {
    task: recordId.optional(),
    outcome: runOutcome.optional(),
  }),
  output: pageOf(taskRun),
});

export const taskLabels = {
  error: { zh: '错误', en: 'Error' },
  group: { zh: '任务分组', en: 'Group' },
  kind: { zh: '任务类型', en: 'Kind' },
  lastRun: { zh: '上次执行', en: 'Last run' },
  nextRun: { zh: '下次执行', en: 'Next run' },
  recentFailures: { zh: '24 小时内失败', en: 'Failures in 24 h' },
  schedule: { zh: '执行计划', en: 'Schedule' },
  trigger: { zh: '触发方式', en: 'Trigger' },
} satisfies Labels;
