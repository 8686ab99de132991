import type { Endpoint } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { ApiError } from './api-error.ts';
import { say, settings } from './settings.ts';
import { codeText } from './texts.ts';

export type Target = Pick<Endpoint, 'method' | 'path'>;
type Field = [name: string, value: unknown];

export interface EncodedRequest {
  url: string;
  body?: string | URLSearchParams | FormData;
  /** This is left out when `fetch` derives the type from the body. */
  contentType?: string;
}

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);

/** In a query or a form, a list is sent by repeating its name for each value. */
const flatten = (fields: Field[]): Field[] =>
  fields
    .flatMap(([name, value]) => [value].flat().map((item): Field => [name, item]))
    .filter(([, value]) => value !== undefined);

const asPairs = (fields: Field[]) => flatten(fields).map(([name, value]) => [name, asText(value)]);

function pathSegment(value: unknown): string {
  const text = asText(value ?? '');
  // A URL drops these segments even when they are escaped, so the call would reach another
  // endpoint.
  if (['', '.', '..'].includes(text)) {
    throw new ApiError(codes.notFound, say(codeText(codes.notFound)));
  }
  return encodeURIComponent(text);
}

function encodeBody(fields: Field[]): Omit<EncodedRequest, 'url'> {
  const flat = flatten(fields);
  if (flat.some(([, value]) => value instanceof Blob)) {
    const body = new FormData();
    // Files go last, so that a server has read the other fields when it starts to stream them.
    for (const [name, value] of flat)
      if (!(value instanceof Blob)) body.append(name, asText(value));
    for (const [name, value] of flat) if (value instanceof Blob) body.append(name, value);
    return { body };
  }
  if (settings.contentType.startsWith('application/x-www-form-urlencoded')) {
    return { body: new URLSearchParams(asPairs(fields)) };
  }
  return {
    body: JSON.stringify(Object.fromEntries(fields)),
    contentType: 'application/json;charset=UTF-8',
  };
}

export function encodeRequest({ method, path }: Target, input: object): EncodedRequest {
  const fields = new Map<string, unknown>(Object.entries(input));
  const filledPath = path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
    pathSegment(fields.get(name)),
  );
  const url =
    settings.baseUrl.replace(/\/$/, '') +
    filledPath.replace(/^\/upload(?=\/)/, () => settings.uploadPath);
  const rest = [...fields].filter(([name]) => !path.includes(`{${name}}`));
  if (method !== 'GET') return { url, ...encodeBody(rest) };

  const query = new URLSearchParams(asPairs(rest).filter(([, text]) => text !== '')).toString();
  return { url: query ? `${url}?${query}` : url };
}
