import { sql } from 'kysely';
import type { PgBoss } from 'pg-boss';
import type { Db } from '../db/db.ts';
import { jobGroups } from './job-kind.ts';

/** pg-boss's heartbeat, which every job has. Together these bring a killed job back within 90 seconds. */
export const heartbeat = {
  everySeconds: 10,
  /** This is generous, because one long statement on the embedded database delays the heartbeats. */
  deadAfterSeconds: 60,
  checkEverySeconds: 10,
};

/** Ends the jobs whose server has died, which frees their operators, and makes their next attempts due. */
export async function recoverJobs(db: Db, boss: PgBoss): Promise<void> {
  const ours = sql`name = any(${[...jobGroups]})`;
  // A job from an earlier release, or from its backup, has no heartbeat.
  await sql`
    update pgboss.job set heartbeat_seconds = ${heartbeat.deadAfterSeconds}
    where ${ours} and state <= 'active' and heartbeat_seconds is null`.execute(db);
  await boss.supervise();
  // The delay before a retry exists to spare a failing peer. A job that was killed need not wait.
  await sql`
    update pgboss.job set start_after = now()
    where ${ours} and state = 'retry' and start_after > now()
      and output #>> '{value,message}' = 'job heartbeat timeout'`.execute(db);
}
