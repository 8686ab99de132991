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
import { requireOperatorInScope } from '../../../modules/operators/queries.ts';
import {
  add,
  edit,
  findTask,
  pause,
  remove,
  resume,
  runNow,
} from '../../../modules/tasks/change-tasks.ts';
import { takesOperator, taskKindsOf } from '../../../modules/tasks/kinds.ts';
import { groupOf, runListing, taskListing } from '../../../modules/tasks/queries.ts';
import { nextRuns, readSchedule } from '../../../modules/tasks/schedule.ts';
import { runSheet, taskSheet } from '../../../modules/tasks/sheets.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { JobQueue } from '../../../platform/jobs/queue.ts';
import { workers } from '../../jobs/index.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, route } from '../route.ts';

const kinds = taskKindsOf(workers.map(({ kind }) => kind));
const schedulerOf = ({ tx, jobs }: { tx: Tx; jobs: JobQueue }) => ({ tx, boss: jobs.boss, kinds });

export const taskRoutes = [
  ...listRoutes(listTasks, { listing: (call) => taskListing(call, kinds), sheet: taskSheet }),
  ...listRoutes(listTaskRuns, { listing: (call) => runListing(call, kinds), sheet: runSheet }),
  route(listTaskKinds, ({ language }) =>
    [...kinds.values()].map((kind) => ({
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
