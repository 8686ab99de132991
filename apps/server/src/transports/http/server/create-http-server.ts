import { randomBytes } from 'node:crypto';
import {
  fastify,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import type { Services } from '../../../platform/services.ts';
import { serveCheck } from './health.ts';

const graceMs = 15_000;
const sweepMs = 50;

/**
 * Closing waits for every connection, and Node ends only those that are idle at that moment. This
 * ends the others once they have their answers, and all that are left when the grace is over.
 */
function drainOnClose(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const { server } = app;
    if (!server.listening) return;
    const sweep = setInterval(() => server.closeIdleConnections(), sweepMs);
    const cut = setTimeout(() => server.closeAllConnections(), graceMs);
    server.once('close', () => [sweep, cut].forEach(clearTimeout));
  });
}

/** The most that the shipped nginx configuration passes on. */
const maxDiscardedBytes = 2 * 1024 * 1024;

/**
 * Fastify closes the connection on a body that is too large. A proxy that is still sending it then answers
 * 502 in place of our refusal, so the connection stays open, and Node discards the rest of the body.
 */
function discardLargeBodies(app: FastifyInstance): void {
  app.addHook('onError', async ({ headers }, reply, { code }) => {
    const isDiscardable = Number(headers['content-length']) <= maxDiscardedBytes;
    if (code === 'FST_ERR_CTP_BODY_TOO_LARGE' && isDiscardable) reply.removeHeader('connection');
  });
}

const maxConnections = 10_000;

/** Any hop beyond the nearest proxy is whatever the client wrote. */
const isNearestHop = (_address: string, hop: number): boolean => hop === 0;

/**
 * A request id is this prefix and a counter, which is short enough to read aloud and cheap enough
 * for the feed.
 */
const processId = randomBytes(4).toString('hex');
let requests = 0;

/** Creates a Fastify server with what every port has in common. */
export function createHttpServer(
  { config, db, disk, log }: Services,
  options: FastifyServerOptions = {},
): FastifyInstance {
  const logger: FastifyBaseLogger = log;
  const app = fastify({
    loggerInstance: logger,
    // Fastify's own lines would log every call twice, with query strings that can hold phone numbers.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (parent) => parent,
    genReqId: () => `${processId}-${++requests}`,
    trustProxy: config.EVCS_TRUST_PROXY === true ? isNearestHop : config.EVCS_TRUST_PROXY,
    requestTimeout: 120_000,
    // Fastify's own 503 is in neither the API's envelope nor the feed's, so a call during shutdown is
    // served instead.
    return503OnClosing: false,
    ...options,
  });
  app.server.maxConnections = maxConnections;
  drainOnClose(app);
  discardLargeBodies(app);
  serveCheck(app, '/healthz', { db, disk });
  return app;
}
