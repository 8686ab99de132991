import { setTimeout as sleep } from 'node:timers/promises';
import { codes } from '@evcs/contract/envelope';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Services } from '../../../platform/services.ts';

type Status = 'ok' | 'stopping' | 'database unreachable' | 'disk full';

/**
 * This time-out catches a single stuck connection. When the whole database is frozen, the watchdog
 * acts sooner.
 */
const timeoutMs = 8000;

/** A server with a full disk is unhealthy, but a load balancer should still send it readers. */
const passing = { '/healthz': ['ok'], '/readyz': ['ok', 'disk full'] } satisfies Record<
  string,
  Status[]
>;

export function serveCheck(
  app: FastifyInstance,
  path: keyof typeof passing,
  { db, disk }: Pick<Services, 'db' | 'disk'>,
  stopping?: AbortSignal,
): void {
  let asking: Promise<boolean> | undefined;
  // Checks need no sign-in, so those that come together share one query.
  const databaseAnswers = () =>
    (asking ??= Promise.race([
      sql`select 1`.execute(db).then(
        () => true,
        () => false,
      ),
      sleep(timeoutMs, false, { ref: false }),
    ]).finally(() => (asking = undefined)));

  async function findStatus(): Promise<Status> {
    if (stopping?.aborted) return 'stopping';
    if (!(await databaseAnswers())) return 'database unreachable';
    return disk.measure() === 'full' ? 'disk full' : 'ok';
  }

  app.get(path, { schema: { hide: true } }, async (_request, reply) => {
    const status = await findStatus();
    const passes = passing[path].some((each) => each === status);
    return reply.code(passes ? codes.ok : codes.unavailable).send({ status });
  });
}
