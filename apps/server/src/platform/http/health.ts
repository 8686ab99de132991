import { codes } from '@evcs/contract/envelope';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../db/db.ts';

/** Answers 200 while the database does, and `stopping` has not been signalled. */
export function serveCheck(app: FastifyInstance, path: string, db: Db, stopping?: AbortSignal) {
  let asking: Promise<string> | undefined;
  // Checks need no sign-in, so those that come together share one query.
  const askDatabase = () =>
    (asking ??= sql`select 1`
      .execute(db)
      .then(
        () => 'ok',
        () => 'database unreachable',
      )
      .finally(() => (asking = undefined)));

  app.get(path, { schema: { hide: true } }, async (_request, reply) => {
    const status = stopping?.aborted ? 'stopping' : await askDatabase();
    return reply.code(status === 'ok' ? codes.ok : codes.unavailable).send({ status });
  });
}
