import type { FastifyInstance } from 'fastify';

const graceMs = 15_000;
const sweepMs = 50;

/**
 * Closing waits for every connection, and Node ends only those that are idle at that moment. This
 * ends the others once they have their answers, and all that are left when the grace is over.
 */
export function drainOnClose(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const { server } = app;
    if (!server.listening) return;
    const sweep = setInterval(() => server.closeIdleConnections(), sweepMs);
    const cut = setTimeout(() => server.closeAllConnections(), graceMs);
    server.once('close', () => [sweep, cut].forEach(clearTimeout));
  });
}
