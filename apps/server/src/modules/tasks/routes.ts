import {
  addTask,
  deleteTask,
  editTask,
  listTaskKinds,
  listTaskRuns,
  listTasks,
  pauseTask,
  previewSchedule,
  runTask,
  startTask,
} from '@evcs/contract/tasks';
import { toIso } from '@evcs/domain/time';
import type { Tx } from '../../platform/db/db.ts';
import type { JobQueue } from '../../platform/jobs/queue.ts';
import type { Registry } from '../../platform/registry.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { requireOperatorInScope } from '../operators/index.ts';
import { add, edit, findTask, pause, remove, resume, runNow } from './change-tasks.ts';
import { takesOperator, taskKindsOf } from './kinds.ts';
import { groupOf, runListing, taskListing } from './queries.ts';
import { nextRuns, readSchedule } from './schedule.ts';
import { runSheet, taskSheet } from './sheets.ts';

const kindsOf = ({ workers }: Registry) => taskKindsOf(workers.map(({ kind }) => kind));

const schedulerOf = ({ tx, jobs, registry }: { tx: Tx; jobs: JobQueue; registry: Registry }) => ({
  tx,
  boss: jobs.boss,
  kinds: kindsOf(registry),
});

export const taskRoutes = [
  ...listRoutes(listTasks, {
    listing: (call) => taskListing(call, kindsOf(call.registry)),
    sheet: taskSheet,
  }),
  ...listRoutes(listTaskRuns, {
    listing: (call) => runListing(call, kindsOf(call.registry)),
    sheet: runSheet,
  }),
  route(listTaskKinds, ({ language, registry }) =>
    [...kindsOf(registry).values()].map((kind) => ({
      kind: kind.name,
      name: kind.label[language],
      group: groupOf(kind),
      takesOperator: takesOperator(kind),
    })),
  ),
  route(previewSchedule, ({ jobs: { boss }, input, now }) =>
    nextRuns(boss, readSchedule(boss, input.schedule, now()), now(), 5).map(toIso),
  ),
  command(addTask, async (call) => {
    const { tx, viewer, input } = call;
    if (input.operatorId) await requireOperatorInScope(tx, viewer.scope, input.operatorId);
    return add(schedulerOf(call), input, call.now());
  }),
  editRoute(editTask, {
    save: (call) => edit(schedulerOf(call), call.input, call.now()),
    read: ({ db, input }) => findTask(db, input.id),
  }),
  command(startTask, (call) => resume(schedulerOf(call), call.input.id)),
  command(pauseTask, (call) => pause(schedulerOf(call), call.input.id)),
  command(runTask, (call) => runNow(schedulerOf(call), call.input.id)),
  command(deleteTask, (call) => remove(schedulerOf(call), call.input.id)),
];
