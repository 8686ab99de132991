import type { Readable } from 'node:stream';
import { codes, type Envelope } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { authenticate } from '../../modules/identity/index.ts';
import type { Services } from '../../platform/services.ts';
import { Streamed } from '../../platform/export/streamed.ts';
import { describeRoute } from './openapi.ts';
import { inputOf, tokenOf } from './read-request.ts';
import type { ApiRoute } from './route.ts';
import { callQueue } from './server/call-queue.ts';
import { languageOf } from './server/language.ts';
import type { CallLimit } from './server/limit-calls.ts';
import { sendStreams } from './server/send-streams.ts';

const success = { zh: '成功', en: 'Success' };
const cheapGzip = { encodings: ['gzip' as const], threshold: 4096, zlibOptions: { level: 2 } };

const bodyBytesOf = ({ headers, body }: FastifyRequest): number =>
  Number(headers['content-length'] ?? JSON.stringify(body ?? '').length);

/** Gives a function that adds a route to a port. Its routes share the port's queue and limits. */
export function routeRegistrar(
  app: FastifyInstance,
  port: Services & { audience: Audience },
  limit: CallLimit,
) {
  const inTurn = callQueue();
  const sendStream = sendStreams(app, port.metrics);
  const underWay = port.metrics.apiUnderWay.labels(port.audience);

  async function call({ endpoint, answer }: ApiRoute, request: FastifyRequest): Promise<unknown> {
    underWay.inc();
    const data = await inTurn(limit.keyOf(request), bodyBytesOf(request), () =>
      answer({
        ...port,
        language: languageOf(request),
        address: request.ip,
        token: tokenOf(request),
        idempotencyKey: request.headers['idempotency-key']?.toString(),
        input: inputOf(request, endpoint),
        async signedInAs(options) {
          const caller = await authenticate(
            port.db,
            port.audience,
            tokenOf(request),
            port.now(),
            options,
          );
          request.accountId = caller.accountId;
          limit.markTokenValid(request);
          return caller;
        },
      }),
    ).finally(() => underWay.dec());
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
      // Tokens and keys come in answers to the other methods, and a compressed size can betray a secret.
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
