import type { Endpoint } from '@evcs/contract/endpoint';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { fastifySwagger } from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { idempotencyKey } from '../../platform/idempotency.ts';
import { version } from '../../platform/version.ts';

const refusal = z
  .object({
    code: z.int().describe('Equals the HTTP status'),
    msg: z.string().describe('The cause, in the language of `Accept-Language`'),
    data: z
      .object({ fields: z.record(z.string(), z.string()).describe('The cause for each bad field') })
      .nullable(),
  })
  .meta({ id: 'Refusal' });

const keyHeader = z.object({ 'Idempotency-Key': idempotencyKey });

/** An endpoint as Fastify's route schema, which serves only to describe it. */
export function describeEndpoint({
  method,
  path,
  summary,
  action,
  movesMoney,
  access,
  input,
  output,
  streams,
}: Endpoint): FastifySchema {
  const { inPath = [], rest = [] } = Object.groupBy(Object.entries(input.shape), ([name]) =>
    path.includes(`{${name}}`) ? 'inPath' : 'rest',
  );
  return {
    summary,
    tags: [path.split('/')[1] ?? ''],
    ...(access === 'public' ? { security: [] } : { 'x-permission': access }),
    ...(action && { 'x-action': action.en }),
    ...(movesMoney && { headers: movesMoney === true ? keyHeader : keyHeader.partial() }),
    ...(inPath.length > 0 && { params: z.object(Object.fromEntries(inPath)) }),
    ...(rest.length > 0 && {
      [method === 'GET' ? 'querystring' : 'body']: z.object(Object.fromEntries(rest)),
    }),
    response: {
      200: streams
        ? { content: Object.fromEntries(streams.map((type) => [type, { schema: output }])) }
        : z.object({ code: z.literal(200), msg: z.string(), data: output }),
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
