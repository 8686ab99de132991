import { randomBytes } from 'node:crypto';
import {
  fastify,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import type { Services } from '../services.ts';
import { drainOnClose } from './drain.ts';
import { serveCheck } from './health.ts';

const maxConnections = 10_000;

/** Any hop beyond the nearest proxy is whatever the client wrote. */
const isNearestHop = (_address: string, hop: number): boolean => hop === 0;

/** An id is short enough to read out, and cheap enough for the feed. */
const processId = randomBytes(4).toString('hex');
let requests = 0;

/** What every port has in common. */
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
    // That answer is in neither the API's envelope nor the feed's. A late call is served instead.
    return503OnClosing: false,
    ...options,
  });
  app.server.maxConnections = maxConnections;
  drainOnClose(app);
  serveCheck(app, '/healthz', { db, disk });
  return app;
}
