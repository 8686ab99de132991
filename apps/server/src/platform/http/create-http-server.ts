import { randomUUID } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import {
  fastify,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import { sql } from 'kysely';
import type { Services } from '../services.ts';

/** Any hop beyond the nearest proxy is whatever the client wrote. */
const isNearestHop = (_address: string, hop: number): boolean => hop === 0;

/** What every port has in common. */
export function createHttpServer(
  { config, db, log }: Services,
  options: FastifyServerOptions = {},
): FastifyInstance {
  const logger: FastifyBaseLogger = log;
  const app = fastify({
    loggerInstance: logger,
    // Fastify's own lines would log every call twice, with query strings that can hold phone numbers.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: config.EVCS_TRUST_PROXY === true ? isNearestHop : config.EVCS_TRUST_PROXY,
    requestTimeout: 120_000,
    ...options,
  });

  app.get('/healthz', { schema: { hide: true } }, async (_request, reply) => {
    const isUp = await sql`select 1`.execute(db).then(
      () => true,
      () => false,
    );
    return reply
      .code(isUp ? codes.ok : codes.unavailable)
      .send({ status: isUp ? 'ok' : 'database unreachable' });
  });
  return app;
}
