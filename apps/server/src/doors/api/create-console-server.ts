import type { Readable } from 'node:stream';
import { codes, type Envelope } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { fastifyFormbody } from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { createHttpServer } from '../../platform/http/create-http-server.ts';
import { languageOf } from '../../platform/http/language.ts';
import { limitCalls } from '../../platform/http/limit-calls.ts';
import { addSecurityHeaders } from '../../platform/http/security-headers.ts';
import { sendFailure } from '../../platform/http/send-failure.ts';
import { serveConsole } from '../../platform/http/serve-console.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { describeEndpoint, serveOpenApi } from './openapi.ts';
import { inputOf, tokenOf } from './read-request.ts';
import { type ApiRoute, isServedTo } from './route.ts';
import { apiRoutes } from './routes/index.ts';
import { Streamed } from '../../platform/streamed.ts';

const maxBodyBytes = 1024 * 1024;
const success = { zh: '成功', en: 'Success' };

/** One audience's port: its console, and the part of the API that its accounts can call. */
export async function createConsoleServer(
  services: Services,
  audience: Audience,
): Promise<FastifyInstance> {
  const app = createHttpServer(services, { bodyLimit: maxBodyBytes, frameworkErrors: sendFailure });
  // A route checks its own input once its caller is known, so Fastify's schemas only describe.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (body) => JSON.stringify(body));
  app.setErrorHandler(sendFailure);
  app.setNotFoundHandler(() => {
    throw new Refusal(codes.notFound, {
      zh: '接口或页面不存在',
      en: 'There is no such call or page',
    });
  });
  acceptEmptyJson(app);

  await addSecurityHeaders(app, services.config);
  // A public route checks no token, so a made-up one must not buy a fresh allowance.
  await limitCalls(app, services.config.EVCS_CALLS_PER_MINUTE, (request) =>
    request.routeOptions.schema?.security?.length === 0 ? '' : tokenOf(request),
  );
  await app.register(fastifyFormbody);
  await serveOpenApi(app, audience);
  const streams = new Set<Readable>();
  // Closing waits for every answer, and a stream can go on for minutes.
  app.addHook('preClose', async () => streams.forEach((stream) => stream.destroy()));
  for (const route of apiRoutes) {
    if (isServedTo(audience, route.endpoint))
      register(app, { ...services, audience }, streams, route);
  }
  await serveConsole(app, services.config, audience);
  return app;
}

function register(
  app: FastifyInstance,
  port: Services & { audience: Audience },
  streams: Set<Readable>,
  { endpoint, answer }: ApiRoute,
): void {
  app.route({
    method: endpoint.method,
    url: `/api${endpoint.path.replaceAll(/\{(\w+)\}/g, ':$1')}`,
    schema: describeEndpoint(endpoint),
    async handler(request, reply): Promise<Envelope | Readable> {
      const language = languageOf(request);
      reply.header('cache-control', 'no-store');
      const data = await answer({
        ...port,
        language,
        address: request.ip,
        token: tokenOf(request),
        idempotencyKey: request.headers['idempotency-key']?.toString(),
        input: inputOf(request, endpoint),
      });
      if (data instanceof Streamed) {
        reply.headers(data.headers);
        streams.add(data.body.on('close', () => streams.delete(data.body)));
        return data.body;
      }
      // Parsing drops any field that the contract does not declare.
      return { code: codes.ok, msg: success[language], data: endpoint.output.parse(data) };
    },
  });
}

/** Many clients name JSON as the content type even when they send no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null) : parseJson(request, body, done)),
  );
}
