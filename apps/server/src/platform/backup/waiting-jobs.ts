import { sql } from 'kysely';
import type { Db } from '../db/db.ts';
import { jobGroups } from '../jobs/job-kind.ts';
import type { WaitingJob } from './manifest.ts';

// pg-boss reshapes its tables as it pleases, so a backup keeps jobs in words of its own. Its API is not
// used: it runs statements on timers, which would land in the middle of the transaction.

/** The jobs that have not finished. One that was under way begins again. */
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

/** The schedules only go: a server makes them from `tasks` when it starts. */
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
