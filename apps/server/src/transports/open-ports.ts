import { audienceProfiles, audiences, feedPortOffset } from '@evcs/domain/audiences';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../platform/services.ts';
import { createFeedServer } from './feed/create-feed-server.ts';
import { createConsoleServer } from './http/create-console-server.ts';
import { createMetricsServer } from './http/create-metrics-server.ts';
import { listen } from './http/server/listen.ts';

/** Opens every port, or none. Disposing of them lets the calls under way finish. */
export async function openPorts(
  services: Services,
  stopping: AbortSignal,
): Promise<AsyncDisposable> {
  const { EVCS_HOST, EVCS_PORT, EVCS_METRICS_HOST, EVCS_METRICS_PORT } = services.config;
  const apps: FastifyInstance[] = [];
  await using ports = new AsyncDisposableStack();
  // The ports close together, so that their draining times do not add up.
  ports.defer(async () => {
    await Promise.all(apps.map((app) => app.close()));
  });
  const held = (app: FastifyInstance): FastifyInstance => {
    apps.push(app);
    return app;
  };

  for (const audience of audiences) {
    const app = held(await createConsoleServer(services, audience, stopping));
    await listen(app, EVCS_HOST, EVCS_PORT + audienceProfiles[audience].portOffset);
  }
  await listen(held(createFeedServer(services).app), EVCS_HOST, EVCS_PORT + feedPortOffset);
  if (EVCS_METRICS_PORT) {
    const app = held(createMetricsServer(services));
    await listen(app, EVCS_METRICS_HOST, EVCS_METRICS_PORT, 'EVCS_METRICS');
  }
  return ports.move();
}
