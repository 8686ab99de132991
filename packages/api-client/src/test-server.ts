/// <reference types="node" />
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Endpoint } from '@evcs/contract/endpoint';
import { onTestFinished, vi } from 'vitest';
import { configureClient, settings } from './settings.ts';
import { tokenStore } from './token-store.ts';

interface Received {
  url: string | undefined;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Returns an envelope, or nothing if it writes the response itself. */
type Handler = (request: Received, response: ServerResponse) => unknown;

const defaults = { ...settings };

export const get = (path: string) => ({ method: 'GET', path }) satisfies Partial<Endpoint>;
export const post = (path: string) => ({ method: 'POST', path }) satisfies Partial<Endpoint>;
export const ok = (data: unknown = null) => ({ code: 200, msg: '', data });

/** Points a fresh client, signed in with the token `first`, at a server that lasts for one test. */
export async function serve(handle: Handler = () => ok()) {
  const requests: Received[] = [];
  const server = createServer((request, response) => {
    void text(request).then(async (body) => {
      const received = { url: request.url, headers: request.headers, body };
      requests.push(received);
      const envelope = await handle(received, response);
      if (envelope === undefined || envelope === response) return;
      response.setHeader('content-type', 'application/json').end(JSON.stringify(envelope));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server has no port');

  const stored = new Map<string, string>();
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  });
  tokenStore.set('first');

  const listeners = { onSignedOut: vi.fn(), onForbidden: vi.fn(), onLoading: vi.fn() };
  configureClient({ ...defaults, ...listeners, baseUrl: `http://127.0.0.1:${address.port}/api/` });
  return { requests, ...listeners };
}
