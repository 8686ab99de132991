import { getAccessStamp } from '@evcs/contract/session';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../../platform/services.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** This is set once the request's token has been verified. */
    accountId: number | undefined;
  }
}

/** This is nginx's status for a caller that left before the answer. */
const callerLeft = 499;

/**
 * Gives each answer its request's id, and each API call a line in the log and a count. Both name the
 * route's pattern, never its URL, which can hold a phone number.
 */
export function recordCalls(
  app: FastifyInstance,
  { log, metrics, demo, audience }: Services & { audience: string },
): void {
  // The demo's terminal is for its addresses and accounts.
  const level = demo ? 'debug' : 'info';
  app.decorateRequest('accountId', undefined);
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-request-id', request.id);
    if (!request.url.startsWith('/api/')) return;
    const { id: requestId, method, ip: address, routeOptions } = request;
    const route = routeOptions.url?.startsWith('/api/') ? routeOptions.url : 'unknown';
    const started = performance.now();
    reply.raw.once('close', () => {
      const ms = performance.now() - started;
      const status = reply.raw.headersSent ? reply.statusCode : callerLeft;
      const call = { audience, method, route, status };
      metrics.apiCalls.inc(call);
      metrics.apiSeconds.observe({ method, route }, ms / 1000);
      const { accountId } = request;
      // Every open console asks for this every few seconds, which would bury the other lines.
      const isRoutine = status === 200 && route === `/api${getAccessStamp.path}`;
      log[isRoutine ? 'debug' : level](
        { requestId, ...call, ms: Math.round(ms), accountId, address },
        'a call',
      );
    });
  });
}
