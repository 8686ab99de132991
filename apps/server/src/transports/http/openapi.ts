import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { fastifySwagger } from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { idempotencyKey } from '../../platform/idempotency.ts';
import { version } from '../../platform/version.ts';
import type { ApiRoute } from './route.ts';

const refusal = z
  .object({
    code: z.int().describe('Equals the HTTP status'),
    msg: z.string().describe('The cause, in the language of `Accept-Language`'),
    data: z
      .object({ fields: z.record(z.string(), z.string()).describe('The cause for each bad field') })
      .nullable(),
  })
  .meta({ id: 'Refusal' });

const staleEdit = refusal
  .extend({
    data: z
      .object({
        fields: z.record(z.string(), z.string()).optional(),
        current: z
          .record(z.string(), z.unknown())
          .optional()
          .describe("For a stale `version`: this call's fields as they are stored now"),
      })
      .nullable(),
  })
  .meta({ id: 'RefusedEdit' });

const keyHeader = z.object({ 'Idempotency-Key': idempotencyKey });

/** A route as Fastify's route schema, which serves only to describe it. */
export function describeRoute({ endpoint, takesKey, isEdit }: ApiRoute): FastifySchema {
  const { method, path, summary, action, movesMoney, access, input, output, streams } = endpoint;
  const { inPath = [], rest = [] } = Object.groupBy(Object.entries(input.shape), ([name]) =>
    path.includes(`{${name}}`) ? 'inPath' : 'rest',
  );
  return {
    summary,
    tags: [path.split('/')[1] ?? ''],
    ...(access === 'public' ? { security: [] } : { 'x-permission': access }),
    ...(action && { 'x-action': action.en }),
    ...(takesKey && { headers: movesMoney ? keyHeader : keyHeader.partial() }),
    ...(inPath.length > 0 && { params: z.object(Object.fromEntries(inPath)) }),
    ...(rest.length > 0 && {
      [method === 'GET' ? 'querystring' : 'body']: z.object(Object.fromEntries(rest)),
    }),
    response: {
      200: streams
        ? { content: Object.fromEntries(streams.map((type) => [type, { schema: output }])) }
        : z.object({ code: z.literal(200), msg: z.string(), data: output }),
      ...(isEdit && { 409: staleEdit }),
      default: refusal,
    },
  };
}

/** Describes the routes that are registered after it. */
export async function serveOpenApi(app: FastifyInstance, audience: Audience): Promise<void> {
  await app.register(fastifySwagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: audienceProfiles[audience].title.en, version },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          token: { type: 'apiKey', in: 'header', name: 'token' },
        },
      },
      security: [{ bearer: [] }, { token: [] }],
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  app.get('/api/openapi.json', { schema: { summary: 'This document', security: [] } }, () =>
    app.swagger(),
  );
}
