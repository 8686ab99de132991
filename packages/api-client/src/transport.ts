import ky from 'ky';
import { ApiError } from './api-error.ts';
import type { EncodedRequest, Target } from './request.ts';
import { say, settings } from './settings.ts';
import { noResponse } from './texts.ts';

export interface CallOptions {
  signal?: AbortSignal;
  headers?: Record<string, string>;
  /** Overrides the configured time-out, for example for a large upload. */
  timeoutMs?: number;
}

export interface Exchange extends Target, EncodedRequest, CallOptions {
  /** The caller reads the body, which may be a file or a stream that never ends. */
  raw: boolean;
}

const isJson = ({ headers }: Response) =>
  headers.get('content-type')?.startsWith('application/json') ?? false;

/** Sends one HTTP request. `text` holds the body if that may be an envelope. */
export async function transmit(
  { method, url, body, contentType, headers, signal, timeoutMs, raw }: Exchange,
  token: string | undefined,
): Promise<{ response: Response; text: string }> {
  try {
    const pending = ky(url, {
      method,
      body,
      signal,
      headers: {
        'accept-language': settings.language(),
        ...(contentType && { 'content-type': contentType }),
        ...(token && { token, authorization: `Bearer ${token}` }),
        ...headers,
      },
      timeout: timeoutMs ?? settings.timeoutMs,
      retry: 0,
      throwHttpErrors: false,
    });
    const response = await pending;
    if (raw && response.ok && !isJson(response)) return { response, text: '' };
    // Reading through `pending` keeps the body under the time-out.
    return { response: raw ? response.clone() : response, text: await pending.text() };
  } catch (cause) {
    signal?.throwIfAborted();
    throw new ApiError(undefined, say(noResponse), { cause });
  }
}
