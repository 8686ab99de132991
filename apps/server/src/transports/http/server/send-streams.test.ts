import { once } from 'node:events';
import { get } from 'node:http';
import { Readable } from 'node:stream';
import { fastify } from 'fastify';
import { expect, test } from 'vitest';
import { createMetrics } from '../../../platform/monitoring/metrics.ts';
import { Streamed } from '../../../platform/export/streamed.ts';
import { sendFailure } from './send-failure.ts';
import { sendStreams } from './send-streams.ts';

async function serveEndlessFile(stalledMs: number) {
  const app = fastify({ forceCloseConnections: true }).setErrorHandler(sendFailure);
  const send = sendStreams(app, createMetrics(), { port: 1, account: 1, stalledMs });
  app.get('/', (_request, reply) => {
    const body = new Readable({ read: () => body.push(Buffer.alloc(65_536)) });
    return send(new Streamed(body, {}), reply);
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  /** Gives the status, and reads nothing of the body. */
  async function stall(): Promise<number> {
    const [response] = await once(get(url, { agent: false }), 'response');
    return response.statusCode;
  }
  return Object.assign(app, { stall });
}

test('a stream beyond the limit is refused', async () => {
  await using app = await serveEndlessFile(600_000);
  expect([await app.stall(), await app.stall()]).toEqual([200, 503]);
});

test('a reader that stalls loses its place', async () => {
  await using app = await serveEndlessFile(200);
  await app.stall();
  await expect.poll(app.stall, { timeout: 60_000 }).toBe(200);
});
