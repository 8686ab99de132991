import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { addTask, editTask } from '@evcs/contract/tasks';
import { jobStatus } from '@evcs/domain/enums';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../platform/refusal.ts';
import { takesOperator } from './kinds.ts';
import { readSchedule } from './schedule.ts';
import { applySchedule, jobOf, type Scheduler } from './task-jobs.ts';
import { noteSeen } from '../../platform/audit.ts';

const { deleted, notStarted, scheduling, paused } = jobStatus.code;
const maxTasks = 500;

async function lockTask({ tx }: Scheduler, id: string): Promise<Row<'tasks'>> {
  const task = await tx
    .selectFrom('tasks')
    .selectAll()
    .where(hasId('id', id))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (task.status === deleted)
    throw conflict({ zh: '任务已删除', en: 'The task has been deleted' });
  return task;
}

function requireKind({ kinds }: Scheduler, name: string) {
  const kind = kinds.get(name);
  if (kind) return kind;
  throw badField('kind', {
    zh: `没有“${name}”这类任务`,
    en: `No task can be of the kind “${name}”`,
  });
}

async function update(
  scheduler: Scheduler,
  task: Row<'tasks'>,
  change: Partial<Pick<Row<'tasks'>, 'name' | 'schedule' | 'status'>>,
) {
  await scheduler.tx.updateTable('tasks').set(change).where('id', '=', task.id).execute();
  await applySchedule(scheduler, { ...task, ...change });
  return null;
}

export async function add(scheduler: Scheduler, input: ParsedInputOf<typeof addTask>, now: Date) {
  const { tx, boss } = scheduler;
  const { kind, name, operatorId, start } = input;
  if (!takesOperator(requireKind(scheduler, kind)) && operatorId) {
    throw badField('operatorId', {
      zh: '这类任务不能指定运营商',
      en: 'This kind cannot be run for one operator',
    });
  }
  const schedule = readSchedule(boss, input.schedule, now);
  const kept = await tx.selectFrom('tasks').select('id').where('status', '<>', deleted).execute();
  if (kept.length >= maxTasks) {
    throw conflict({ zh: `最多 ${maxTasks} 个任务`, en: `There can be at most ${maxTasks} tasks` });
  }
  const task = await tx
    .insertInto('tasks')
    .values({ kind, name, operatorId, schedule, status: start ? scheduling : notStarted })
    .returningAll()
    .executeTakeFirstOrThrow();
  await applySchedule(scheduler, task);
  return { id: String(task.id) };
}

export async function edit(scheduler: Scheduler, input: ParsedInputOf<typeof editTask>, now: Date) {
  const task = await lockTask(scheduler, input.id);
  requireVersion(task, input);
  return update(scheduler, task, {
    name: input.name ?? null,
    schedule: readSchedule(scheduler.boss, input.schedule, now),
  });
}

export const findTask = (db: Db, id: string): Promise<Row<'tasks'>> =>
  db.selectFrom('tasks').selectAll().where(hasId('id', id)).executeTakeFirstOrThrow(notFound);

export async function resume(scheduler: Scheduler, id: string) {
  const task = await lockTask(scheduler, id);
  requireKind(scheduler, task.kind);
  return update(scheduler, task, { status: scheduling });
}

export async function pause(scheduler: Scheduler, id: string) {
  const task = await lockTask(scheduler, id);
  if (task.status === notStarted)
    throw conflict({ zh: '任务尚未启动', en: 'The task has not been started' });
  return update(scheduler, task, { status: paused });
}

export const remove = async (scheduler: Scheduler, id: string) =>
  update(scheduler, await lockTask(scheduler, id), { status: deleted });

export async function runNow(scheduler: Scheduler, id: string) {
  const task = await lockTask(scheduler, id);
  const kind = requireKind(scheduler, task.kind);
  await noteSeen(scheduler.tx, 'tasks', { name: task.name, kind: task.kind });
  const { job, options } = jobOf(scheduler.tx, task, kind, 'manual');
  return { queued: (await scheduler.boss.send(kind.group, job, options)) !== null };
}
