import type { Endpoint } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refusal } from '../../platform/refusal.ts';

const fields = z.record(z.string(), z.unknown());

export function tokenOf({ headers }: FastifyRequest): string {
  const bearer = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1];
  return String(headers.token || bearer || '');
}

/** The path's fields together with the query's or the body's. */
export function inputOf(request: FastifyRequest, endpoint: Endpoint): unknown {
  const params = fields.parse({ ...Object(request.params) });
  if (endpoint.method === 'GET') {
    // An empty filter is treated as absent.
    const query = Object.entries(Object(request.query)).filter(([, value]) => value !== '');
    return { ...fromText(endpoint, query), ...params };
  }
  if (request.headers['content-type']?.startsWith('application/x-www-form-urlencoded')) {
    return { ...fromText(endpoint, Object.entries(Object(request.body))), ...params };
  }
  const body = fields.safeParse(request.body ?? {});
  if (!body.success) {
    throw new Refusal(codes.badInput, {
      zh: '请求内容须为 JSON 对象',
      en: 'The body must be a JSON object',
    });
  }
  return { ...body.data, ...params };
}

/** A query or a form carries only text. Each field is read in the first way that its schema accepts. */
function fromText({ input }: Endpoint, entries: [string, unknown][]): Record<string, unknown> {
  return Object.fromEntries(
    entries.flatMap(([name, text]) => {
      const schema = Object.hasOwn(input.shape, name) ? input.shape[name] : undefined;
      if (!schema) return [];
      const readings = text === '' ? [null, text, []] : [text, asJson(text), [text]];
      const index = readings.findIndex((reading) => z.safeParse(schema, reading).success);
      return [[name, index === -1 ? text : readings[index]]];
    }),
  );
}

function asJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}
