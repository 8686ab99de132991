import { audienceProfiles, audiences, feedPortOffset } from '@evcs/domain/audiences';
import { listen } from '../platform/http/listen.ts';
import type { Services } from '../platform/services.ts';
import { createConsoleServer } from './api/create-console-server.ts';
import { createFeedServer } from './feed/create-feed-server.ts';

/** Opens all four ports, or none. Disposing of them lets the calls under way finish. */
export async function openPorts(services: Services): Promise<AsyncDisposable> {
  const { EVCS_HOST, EVCS_PORT } = services.config;
  await using ports = new AsyncDisposableStack();
  for (const audience of audiences) {
    const app = ports.use(await createConsoleServer(services, audience));
    await listen(app, EVCS_HOST, EVCS_PORT + audienceProfiles[audience].portOffset);
  }
  await listen(ports.use(createFeedServer(services).app), EVCS_HOST, EVCS_PORT + feedPortOffset);
  return ports.move();
}
