import { contentType, dialects, limits } from '@evcs/cec102';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { openFeedLog, refusals } from '../../modules/feed/index.ts';
import type { Services } from '../../platform/services.ts';
import { createHttpServer } from '../http/server/create-http-server.ts';
import { createAnswerer, type FeedCall } from './answer-call.ts';

/** The operators' port. Whatever goes wrong with a call, it answers HTTP 200 and a `Ret`. */
export function createFeedServer(services: Services) {
  const feedLog = openFeedLog(services);
  const answer = createAnswerer(services, (logged) => feedLog.add(logged));

  async function respond(request: FastifyRequest, reply: FastifyReply, body: FeedCall['body']) {
    const segment = /([^/?]*)\/*(?:\?|$)/.exec(request.url.slice(0, 300))?.[1] ?? '';
    const { authorization } = request.headers;
    const text = await answer({ segment, body, authorization, address: request.ip });
    return reply.code(200).type(contentType).send(text);
  }

  const refuse = (
    { statusCode, message }: FastifyError,
    request: FastifyRequest,
    reply: FastifyReply,
  ) =>
    void respond(
      request,
      reply,
      statusCode === 413 ? refusals.tooLarge() : refusals.unreadable(message),
    );

  const app = createHttpServer(services, {
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    routerOptions: { ignoreTrailingSlash: true, ignoreDuplicateSlashes: true },
    frameworkErrors: refuse,
  });
  // The signature covers the text as it was sent, so the body is kept raw whatever its content type.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  for (const path of new Set(Object.values(dialects).map((dialect) => dialect.path))) {
    app.post<{ Body: Buffer | undefined }>(
      `/${path}/:version/:interface`,
      { errorHandler: refuse },
      (request, reply) => respond(request, reply, request.body?.toString() ?? ''),
    );
  }
  app.addHook('onClose', () => feedLog.close());
  return { app, flushLog: feedLog.flush };
}
