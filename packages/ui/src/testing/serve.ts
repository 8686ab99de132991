import { ApiError } from '@evcs/api-client';
import type { Endpoint, OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { getBoundaries } from '@evcs/contract/geography';

interface Answer {
  endpoint: Endpoint;
  reply: (input: unknown) => unknown;
}

/** How a story answers one endpoint. Throwing an `ApiError` refuses the call. */
export function answer<Declared extends Endpoint>(
  endpoint: Declared,
  reply: (input: ParsedInputOf<Declared>) => OutputOf<Declared> | Promise<OutputOf<Declared>>,
): Answer {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- parsed by this endpoint's schema
  return {
    endpoint,
    reply: (input) => reply(endpoint.input.parse(input) as ParsedInputOf<Declared>),
  };
}

const sampleOutlines = {
  type: 'FeatureCollection',
  features: [
    {
      type: 'Feature',
      properties: { code: '330400', zh: '嘉兴市', en: 'Jiaxing', labelAt: [120.85, 30.65] },
      geometry: {
        type: 'Polygon',
        coordinates: [
          [
            [120.5, 30.5],
            [121, 30.5],
            [121, 31],
            [120.5, 30.5],
          ],
        ],
      },
    },
  ],
};

const hasParameter = ({ endpoint }: Answer) => endpoint.path.includes('{');

async function respond(request: Request, answers: Answer[]): Promise<unknown> {
  const { pathname, searchParams } = new URL(request.url);
  // As on the server, a fixed path comes before one with a parameter.
  const fixedFirst = answers.toSorted((a, b) => Number(hasParameter(a)) - Number(hasParameter(b)));
  for (const { endpoint, reply } of fixedFirst) {
    const match = new RegExp(`/api${endpoint.path.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(
      pathname,
    );
    if (!match || request.method !== endpoint.method) continue;
    const body: object = JSON.parse((await request.text()) || '{}');
    return reply({ ...Object.fromEntries(searchParams), ...body, ...match.groups });
  }
  throw new ApiError(codes.notFound, `The story has no answer to ${request.method} ${pathname}`);
}

/** A story's `beforeEach`, which stands in for the server underneath the real client. */
export const serve =
  (...answers: Answer[]) =>
  () => {
    const realFetch = window.fetch;
    window.fetch = async (target, options) => {
      const request = new Request(target, options);
      if (!request.url.includes('/api/')) return realFetch(request);
      // Outlines come outside the envelope.
      if (request.url.includes(getBoundaries.path.replace(/\{.*/, '')))
        return Response.json(sampleOutlines);
      try {
        return Response.json({ code: codes.ok, msg: '', data: await respond(request, answers) });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const { code, message, fields } = error;
        return Response.json({ code, msg: message, data: { fields } }, { status: code });
      }
    };
    return () => {
      window.fetch = realFetch;
    };
  };
