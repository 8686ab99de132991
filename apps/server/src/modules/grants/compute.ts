import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isApproved } from '@evcs/domain/grants';
import { sql, type Updateable } from 'kysely';
import * as z from 'zod';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { keepGarbageSmall } from '../../platform/keep-garbage-small.ts';
import type { Services } from '../../platform/services.ts';
import { gatherFacts } from './facts.ts';
import { cutoffOf, type Reader, requireProgramme, type StoredProgramme } from './programmes.ts';
import { settle } from './settle.ts';

export const computeGrantJob = jobKind({
  name: 'compute-grant',
  label: { zh: '测算奖补', en: 'Compute a grant programme' },
  data: z.object({ id: z.int() }),
  timeoutSeconds: 3600,
  retries: 3,
});

export const followGrantsJob = jobKind({
  name: 'follow-grants',
  label: {
    zh: '更新申报和公示中的奖补金额',
    en: 'Update the awards of open and publicised programmes',
  },
  timeoutSeconds: 3 * 3600,
  retries: 2,
  schedule: '0 6 * * *',
});

type Working = Pick<Services, 'db' | 'jobs' | 'now'>;

export async function askToCompute(tx: Tx, jobs: Services['jobs'], id: number): Promise<void> {
  await tx
    .updateTable('grantProgrammes')
    .set({ turn: sql`turn + 1`, progress: 0, hasFailed: false })
    .where('id', '=', id)
    .where('approvedAt', 'is', null)
    .execute();
  await jobs.enqueue(tx, computeGrantJob, { id });
}

/** Changes a programme, unless it has been removed, or computed or asked to compute again meanwhile. */
const advance = (
  db: Db,
  { id, turn }: StoredProgramme,
  values: Updateable<Tables['grantProgrammes']>,
) =>
  db
    .updateTable('grantProgrammes')
    .set(values)
    .where('id', '=', id)
    .where('turn', '=', turn)
    .returningAll()
    .executeTakeFirst();

/** One transaction stores the whole result, so a computation that is cut short leaves nothing. */
async function compute(services: Working, programme: StoredProgramme, signal: AbortSignal) {
  using _thrift = keepGarbageSmall();
  const { db } = services;
  const now = services.now();
  try {
    const facts = await gatherFacts(
      db,
      { programme, cutoff: cutoffOf(programme), now },
      {
        async onStep(share) {
          await setImmediate(undefined, { signal });
          await advance(db, programme, { progress: 0.85 * share });
        },
      },
    );
    await transact(db, async (tx) => {
      const locked = await advance(tx, programme, {
        progress: null,
        hasFailed: false,
        computedAt: now,
      });
      if (locked) await settle(tx, services, locked, facts);
    });
    // Without fresh statistics, the planner takes a new programme to have hardly any rows.
    if (facts.stations.length > 1000) await sql`analyze grant_awards`.execute(db);
  } catch (error) {
    await advance(db, programme, { hasFailed: true });
    throw error;
  }
}

const findProgramme = (db: Db, id: number) =>
  db.selectFrom('grantProgrammes').selectAll().where('id', '=', id).executeTakeFirst();

/** It does nothing when the computation that was asked for has been done. */
export async function workOnProgramme(services: Working, id: number, signal: AbortSignal) {
  const programme = await findProgramme(services.db, id);
  if (programme && programme.progress !== null) await compute(services, programme, signal);
}

export async function followGrants(services: Working, signal: AbortSignal): Promise<void> {
  const running = await services.db
    .selectFrom('grantProgrammes')
    .select('id')
    .where('status', 'in', ['open', 'publicised'])
    .orderBy('id')
    .execute();
  for (const { id } of running) {
    const programme = await findProgramme(services.db, id);
    if (programme && !isApproved(programme)) await compute(services, programme, signal);
  }
}

const patienceMs = 10_000;

/** Answers whether the programme has its awards, after waiting for a computation that is under way. */
export async function awaitAwards(db: Db, reader: Reader, id: string): Promise<boolean> {
  const until = performance.now() + patienceMs;
  for (;;) {
    const { progress, hasFailed, computedAt, status } = await requireProgramme(db, reader, id);
    const isWorking = status === 'draft' && progress !== null && !hasFailed;
    if (!isWorking || performance.now() > until) return computedAt !== null;
    await sleep(100);
  }
}
