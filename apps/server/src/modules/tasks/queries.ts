import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listTaskRuns, listTasks, RunOutcome, Task, TaskRun } from '@evcs/contract/tasks';
import { jobGroup, jobStatus } from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { dayMs, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, hasId } from '../../platform/db/conditions.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { jobGroups, type JobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';
import { kindName, type TaskKinds } from './kinds.ts';
import { nextRuns } from './schedule.ts';

type ListContext<Input> = Services & { language: Language; input: Input };

const { deleted, scheduling } = jobStatus.code;

/** Its attempt is no longer running, as when its server died and its heartbeat was missed. */
const hasLostItsJob = sql`job_id is not null and not exists (
  select from pgboss.job where job.name = any(${[...jobGroups]}) and job.id = job_id
    and job.state = 'active' and job.retry_count = job_retry_count)`;

/** The outcome of a row of `task_run_log` or `task_part_log`, taken by itself. */
const attemptOutcome = (now: Date) => sql<RunOutcome>`case
  when is_partial then 'partlyFailed' when error is not null then 'failed'
  when duration_ms is not null then 'succeeded'
  when expires_at < ${now} or ${hasLostItsJob} then 'interrupted' else 'running' end`;

/** A run that queued a job for each operator has succeeded only once all of them have. */
const runOutcome = (now: Date) => sql<RunOutcome>`coalesce(
  nullif(${attemptOutcome(now)}, 'succeeded'),
  (select case
      when bool_or(outcome = 'running') then 'running'
      when bool_and(outcome = 'interrupted') then 'interrupted'
      when bool_and(outcome in ('failed', 'interrupted')) then 'failed'
      when bool_or(outcome <> 'succeeded') then 'partlyFailed'
      else 'succeeded' end
    from (select ${attemptOutcome(now)} as outcome from task_part_log where run_id = runs.id) parts))`;

/** A run's own error, or else a line for each operator whose job failed. */
function runError(language: Language) {
  const error = language === 'zh' ? sql`coalesce(error_zh, error)` : sql`error`;
  const colon = sql.lit(language === 'zh' ? '：' : ': ');
  return sql<string | null>`coalesce(${error}, (
    select string_agg(owner.name || ${colon} || ${error}, chr(10) order by owner.id)
    from task_part_log part join operators owner on owner.id = part.operator_id
    where run_id = runs.id))`;
}

const listing = <Row, Item, Sort extends string>(given: Listing<Row, Item, Sort>) => given;

export function taskListing(
  { db, jobs, now, language, input }: ListContext<ParsedInputOf<typeof listTasks>>,
  kinds: TaskKinds,
) {
  const { q, group, status } = input;
  const ofKinds = (matches: (kind: JobKind) => boolean) =>
    isAnyOf(
      'tasks.kind',
      [...kinds.values()].filter(matches).map(({ name }) => name),
    );
  const found = (text: string) =>
    sql<boolean>`(${contains(['tasks.name', 'tasks.kind', 'operators.name'], text)} or ${ofKinds(
      ({ label }) => label[language].toLowerCase().includes(text.toLowerCase()),
    )})`;
  const rows = db
    .selectFrom('tasks')
    .leftJoin('operators', 'operators.id', 'tasks.operatorId')
    .leftJoinLateral(
      (eb) =>
        eb
          .selectFrom('taskRunLog as runs')
          .select(['startedAt', 'durationMs'])
          .select([runOutcome(now()).as('outcome'), runError(language).as('error')])
          .whereRef('taskId', '=', 'tasks.id')
          .where('trigger', '<>', 'spawned')
          .orderBy('startedAt', 'desc')
          .orderBy('runs.id', 'desc')
          .limit(1)
          .as('last'),
      (join) => join.onTrue(),
    )
    .selectAll('tasks')
    .select([
      'operators.name as operatorName',
      'last.startedAt as lastRunAt',
      'last.durationMs as lastDurationMs',
      'last.outcome as lastOutcome',
      'last.error as lastError',
      sql<number>`(select count(*) from task_run_log where task_id = tasks.id
        and started_at > ${new Date(now().getTime() - dayMs)}
        and ${attemptOutcome(now())} in ('failed', 'partlyFailed', 'interrupted'))`.as(
        'recentFailures',
      ),
    ])
    .where(
      allOf(
        equals('tasks.status', status) ?? sql`tasks.status <> ${deleted}`,
        group === undefined ? undefined : ofKinds((kind) => groupOf(kind) === group),
        q ? found(q) : undefined,
      ),
    );
  return listing({
    rows: db.selectFrom(rows.as('listed')).selectAll(),
    sorts: { id: 'id', lastRunAt: 'lastRunAt', recentFailures: 'recentFailures' },
    defaultSort: 'id',
    tieBreaker: 'id',
    present(row): Task {
      const kind = kinds.get(row.kind);
      const label = kindName(kinds, row.kind, language);
      const [next] =
        kind && row.status === scheduling ? nextRuns(jobs.boss, row.schedule, now(), 1) : [];
      return {
        ...row,
        id: String(row.id),
        name: row.name ?? label,
        kindName: label,
        group: groupOf(kind),
        nextRunAt: next ? toIso(next) : null,
        lastRunAt: row.lastRunAt && toIso(row.lastRunAt),
      };
    },
  });
}

export function runListing(
  { db, now, language, input }: ListContext<ParsedInputOf<typeof listTaskRuns>>,
  kinds: TaskKinds,
) {
  const { q, task, outcome } = input;
  const rows = db
    .selectFrom('taskRunLog as runs')
    .innerJoin('tasks', 'tasks.id', 'runs.taskId')
    .leftJoin('operators', 'operators.id', 'runs.operatorId')
    .select(['runs.id', 'trigger', 'startedAt', 'durationMs', 'tasks.kind', 'tasks.name'])
    .select(['operators.name as operatorName', runOutcome(now()).as('outcome')])
    .select(runError(language).as('error'))
    .where(
      allOf(
        task ? hasId('runs.taskId', task) : undefined,
        outcome && sql`${runOutcome(now())} = ${outcome}`,
        contains(['error', 'errorZh', 'operators.name'], q),
      ),
    );
  return listing({
    rows: db.selectFrom(rows.as('listed')).selectAll(),
    sorts: { startedAt: 'startedAt', durationMs: 'durationMs' },
    defaultSort: '-startedAt',
    tieBreaker: 'id',
    present: (row): TaskRun => ({
      ...row,
      id: String(row.id),
      taskName: row.name ?? kindName(kinds, row.kind, language),
      startedAt: toIso(row.startedAt),
    }),
  });
}

/** Imports have workers of their own, but are never a task. */
export function groupOf(kind: JobKind | undefined) {
  return jobGroup.code[kind?.group === 'interface' ? 'interface' : 'regular'];
}
