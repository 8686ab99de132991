import { contentType, dialects, FeedRefusal, limits } from '@evcs/cec102';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { openFeedLog, refusals } from '../../modules/feed/index.ts';
import type { Services } from '../../platform/services.ts';
import { createHttpServer } from '../http/server/create-http-server.ts';
import { createAnswerer, type FeedCall } from './answer-call.ts';
import { guardLargeBodies, maxBodyBytes, segmentOf } from './large-bodies.ts';

/** The operators' port. Whatever goes wrong with a call, it answers HTTP 200 and a `Ret`. */
export function createFeedServer(services: Services) {
  const feedLog = openFeedLog(services);
  const { answer, findTokenHolder } = createAnswerer(services, (logged) => feedLog.add(logged));

  async function respond(request: FastifyRequest, reply: FastifyReply, body: FeedCall['body']) {
    const segment = segmentOf(request);
    const { authorization } = request.headers;
    const text = await answer({ segment, body, authorization, address: request.ip });
    return reply.code(200).type(contentType).send(text);
  }

  function refuse(error: FastifyError | FeedRefusal, request: FastifyRequest, reply: FastifyReply) {
    if (error instanceof FeedRefusal) return void respond(request, reply, error);
    const refusal =
      error.statusCode === 413
        ? refusals.tooLarge(maxBodyBytes(segmentOf(request)))
        : refusals.unreadable(error.message);
    void respond(request, reply, refusal);
  }

  const app = createHttpServer(services, {
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    routerOptions: { ignoreTrailingSlash: true, ignoreDuplicateSlashes: true },
    frameworkErrors: refuse,
  });
  // The signature covers the text as it was sent, so the body is kept raw whatever its content type.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  const preParsing = guardLargeBodies(findTokenHolder);
  for (const path of new Set(Object.values(dialects).map((dialect) => dialect.path))) {
    app.post<{ Body: Buffer | undefined }>(
      `/${path}/:version/:interface`,
      { errorHandler: refuse, bodyLimit: limits.powerBodyBytes, preParsing },
      (request, reply) => respond(request, reply, request.body?.toString() ?? ''),
    );
  }
  app.addHook('onClose', () => feedLog.close());
  return { app, flushLog: feedLog.flush };
}
