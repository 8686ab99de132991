import { codes } from '@evcs/contract/envelope';
import {
  createCaptcha,
  signIn,
  signOut,
  socialLogin,
  startSocialLogin,
} from '@evcs/contract/session';
import type { Audience } from '@evcs/domain/audiences';
import { fastifyCompress } from '@fastify/compress';
import { fastifyFormbody } from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { apiRoutes } from '../../modules.ts';
import { DiskFull } from '../../platform/db/disk-space.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { serveOpenApi } from './openapi.ts';
import { tokenOf } from './read-request.ts';
import { routeRegistrar } from './register-route.ts';
import { type ApiRoute, isServedTo } from './route.ts';
import { createHttpServer } from './server/create-http-server.ts';
import { serveCheck } from './server/health.ts';
import { limitCalls } from './server/limit-calls.ts';
import { recordCalls } from './server/record-calls.ts';
import { addSecurityHeaders } from './server/security-headers.ts';
import { sendFailure } from './server/send-failure.ts';
import { serveConsole } from './server/serve-console.ts';

const maxBodyBytes = 1024 * 1024;

/** One audience's port: its console, and the part of the API that its accounts can call. */
export async function createConsoleServer(
  services: Services,
  audience: Audience,
  stopping?: AbortSignal,
): Promise<FastifyInstance> {
  const port = { ...services, db: services.apiDb, audience };
  const app = createHttpServer(port, { bodyLimit: maxBodyBytes, frameworkErrors: sendFailure });
  // A route checks its own input once its caller is known, so Fastify's schemas only describe.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (body) => JSON.stringify(body));
  app.setNotFoundHandler(() => {
    throw new Refusal(codes.notFound, {
      zh: '接口或页面不存在',
      en: 'There is no such call or page',
    });
  });
  acceptEmptyJson(app);

  recordCalls(app, port);
  await addSecurityHeaders(app, services.config);
  // A public route checks no token, so its calls are counted by address even if they carry one.
  const limit = limitCalls(app, port, (request) =>
    request.routeOptions.schema?.security?.length === 0 ? '' : tokenOf(request),
  );
  app.setErrorHandler((error, request, reply) =>
    sendFailure(limit.countFailure(request, error), request, reply),
  );
  await app.register(fastifyFormbody);
  await app.register(fastifyCompress, { global: false });
  serveCheck(app, '/readyz', port, stopping);
  await serveOpenApi(app, audience);
  const register = routeRegistrar(app, port, limit);
  for (const route of apiRoutes)
    if (isServedTo(audience, route.endpoint)) register(requiringDiskSpace(route));
  await serveConsole(app, services.config, audience);
  return app;
}

const signInCalls = new Set<object>([
  createCaptcha,
  signIn,
  startSocialLogin,
  socialLogin,
  signOut,
]);

/** On a full disk people can still sign in and read. Every other call is refused before it writes. */
function requiringDiskSpace(route: ApiRoute): ApiRoute {
  const isChange = route.endpoint.method !== 'GET' && !signInCalls.has(route.endpoint);
  return {
    ...route,
    async answer(context) {
      // Reads measure the disk too, because measuring frees the reserve that their session may need.
      if (context.disk.measure() === 'full' && isChange) throw new DiskFull();
      return route.answer(context);
    },
  };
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
