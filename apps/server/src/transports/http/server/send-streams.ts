import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Metrics } from '../../../platform/monitoring/metrics.ts';
import { busy } from '../../../platform/refusal.ts';
import type { Streamed } from '../../../platform/export/streamed.ts';

const streamLimits = { port: 2000, account: 200, stalledMs: 60_000 };

/** Gives a function that sends an answer as it is made, and keeps count of those that are open. */
export function sendStreams(app: FastifyInstance, metrics: Metrics, limits = streamLimits) {
  const open = new Map<Readable, { isLive: boolean; accountId: number | undefined }>();
  // Closing waits for every answer. A file may finish, but events would go on and on.
  app.addHook('preClose', async () => open.forEach(({ isLive }, body) => isLive && body.destroy()));
  app.addHook('onClose', async () => open.forEach((_, body) => body.destroy()));

  return ({ body, headers }: Streamed, reply: FastifyReply): Readable => {
    const { accountId } = reply.request;
    const own = [...open.values()].filter((stream) => stream.accountId === accountId);
    if (open.size >= limits.port || own.length >= limits.account) {
      body.destroy();
      throw busy();
    }
    const isLive = headers['content-type'] === 'text/event-stream';
    const gauge = metrics.openStreams.labels(isLive ? 'live' : 'file');
    open.set(body, { isLive, accountId });
    gauge.inc();
    body.once('close', () => {
      open.delete(body);
      gauge.dec();
    });
    // Without a time-out, a client that has stopped reading would hold its stream open for ever.
    reply.headers(headers).raw.setTimeout(limits.stalledMs, () => reply.raw.destroy());
    return body;
  };
}
