import type { Readable } from 'node:stream';
import { codes, type Envelope } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { authenticate } from '../../modules/identity/index.ts';
import { boundedQueue, type QueueLimits } from '../../platform/bounded-queue.ts';
import { Streamed } from '../../platform/export/streamed.ts';
import type { Services } from '../../platform/services.ts';
import { describeRoute } from './openapi.ts';
import { inputOf, tokenOf } from './read-request.ts';
import type { ApiRoute } from './route.ts';
import { languageOf } from './server/language.ts';
import type { CallLimit } from './server/limit-calls.ts';
import { sendStreams } from './server/send-streams.ts';
import type { Actor } from '../../platform/audit.ts';
import { logExport, logRefusal } from './log-call.ts';

const success = { zh: '成功', en: 'Success' };
const cheapGzip = { encodings: ['gzip' as const], threshold: 4096, zlibOptions: { level: 2 } };

export const callLimits: QueueLimits = {
  running: 50,
  places: 1000,
  // A caller runs fewer calls than the pool has connections, so its slow queries leave some to others.
  perCaller: { running: 6, places: 500 },
  // A console gives up after 30 seconds.
  waitMs: 20_000,
};

/** A call takes a place for each 32 kB of its body, which bounds the memory of the waiting calls. */
export const placesFor = (bodyBytes: number): number => Math.ceil(bodyBytes / (32 * 1024)) || 1;

const bodyBytesOf = ({ headers, body }: FastifyRequest): number =>
  Number(headers['content-length'] ?? JSON.stringify(body ?? '').length);

/** Gives a function that adds a route to a port. Its routes share the port's queue and limits. */
export function routeRegistrar(
  app: FastifyInstance,
  port: Services & { audience: Audience },
  limit: CallLimit,
) {
  const enqueue = boundedQueue(callLimits);
  const sendStream = sendStreams(app, port.metrics);
  const underWay = port.metrics.apiUnderWay.labels(port.audience);

  async function call({ endpoint, answer }: ApiRoute, request: FastifyRequest): Promise<unknown> {
    underWay.inc();
    let actor: Actor | undefined;
    const run = () =>
      answer({
        ...port,
        language: languageOf(request),
        address: request.ip,
        token: tokenOf(request),
        idempotencyKey: request.headers['idempotency-key']?.toString(),
        input: inputOf(request, endpoint),
        async signedInAs(options) {
          const caller = await authenticate({ ...port, address: request.ip }, tokenOf(request), {
            ...options,
            step: endpoint.step,
          });
          const { accountId, username, apiKey } = caller;
          actor = { accountId, username, apiKey, audience: port.audience, address: request.ip };
          request.accountId = caller.accountId;
          limit.markTokenValid(request);
          return caller;
        },
      });
    const data = await enqueue(run, {
      caller: limit.keyOf(request),
      places: placesFor(bodyBytesOf(request)),
    })
      .finally(() => underWay.dec())
      .catch(async (error: unknown) => {
        if (actor) await logRefusal(port, { endpoint, actor, url: request.url }, error);
        throw error;
      });
    if (actor && data instanceof Streamed)
      await logExport(port, { endpoint, actor, url: request.url }, data);
    // The gateway has no account, and its token is known to be good only now.
    if (endpoint.access === 'gateway') limit.markTokenValid(request);
    return data;
  }

  return (route: ApiRoute): void => {
    const { endpoint } = route;
    app.route({
      method: endpoint.method,
      url: `/api${endpoint.path.replaceAll(/\{(\w+)\}/g, ':$1')}`,
      schema: describeRoute(route),
      // Only GET is compressed. Other methods' answers carry tokens and keys, which a compressed size can
      // reveal.
      compress: endpoint.method === 'GET' && !endpoint.streams && cheapGzip,
      async handler(request, reply): Promise<Envelope | Readable> {
        reply.header('cache-control', 'no-store');
        const data = await call(route, request);
        if (data instanceof Streamed) return sendStream(data, reply);
        const msg = success[languageOf(request)];
        // Parsing drops any field that the contract does not declare.
        return { code: codes.ok, msg, data: endpoint.output.parse(data) };
      },
    });
  };
}
