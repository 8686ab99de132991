import { sql } from 'kysely';
import type { Db } from '../db/db.ts';
import { jobGroups } from '../jobs/job-kind.ts';
import type { WaitingJob } from './manifest.ts';

// pg-boss may change its tables in any release, so a backup stores jobs in a format of its own. We avoid
// its API, which runs statements on timers that would land in the middle of the transaction.

/** Reads the unfinished jobs. A job that was running starts again after a restore. */
export async function readJobs(db: Db): Promise<WaitingJob[]> {
  const { rows } = await sql<WaitingJob>`
    select distinct on (name, singleton_key)
      name as queue, data, singleton_key as key, group_id as "group", start_after::text,
      expire_seconds as timeout_seconds, heartbeat_seconds, retry_limit as retries,
      retry_delay as retry_delay_seconds, retry_backoff
    from pgboss.job where state < 'completed' and name = any(${[...jobGroups]})
    order by name, singleton_key, job.start_after`.execute(db);
  return rows;
}

/** Schedules are deleted and not restored, because a server recreates them from `tasks` when it starts. */
export async function replaceJobs(tx: Db, jobs: WaitingJob[]): Promise<void> {
  await sql`delete from pgboss.schedule`.execute(tx);
  await sql`delete from pgboss.job`.execute(tx);
  await sql`
    insert into pgboss.job (
      name, policy, deletion_seconds, data, singleton_key, group_id, start_after,
      expire_seconds, heartbeat_seconds, retry_limit, retry_delay, retry_backoff
    )
    select queue.name, queue.policy, queue.deletion_seconds, kept.*
    from json_array_elements(${JSON.stringify(jobs)}::text::json) job
    join pgboss.queue on queue.name = job ->> 'queue'
    cross join json_to_record(job) as kept(
      data jsonb, key text, "group" text, "startAfter" timestamptz, "timeoutSeconds" integer,
      "heartbeatSeconds" integer, retries integer, "retryDelaySeconds" integer, "retryBackoff" boolean
    )`.execute(tx);
}
