import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import { fastifyRateLimit } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { minuteMs } from '../rate-limit.ts';
import { Refusal } from '../refusal.ts';

/** A brake on a runaway script, kept in this server's memory. A call without a token counts by address. */
export async function limitCalls(
  app: FastifyInstance,
  max: number,
  tokenOf: (request: FastifyRequest) => string,
): Promise<void> {
  await app.register(fastifyRateLimit, {
    max,
    timeWindow: minuteMs,
    allowList: (request) => !request.routeOptions.url?.startsWith('/api/'),
    keyGenerator: (request) => hash('sha256', tokenOf(request) || request.ip),
    errorResponseBuilder: () =>
      new Refusal(codes.tooManyRequests, {
        zh: `请求过于频繁（每分钟最多 ${max} 次），请稍后再试`,
        en: `Too many calls (at most ${max} a minute); try again shortly`,
      }),
  });
}
