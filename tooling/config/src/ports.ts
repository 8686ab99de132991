import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

export async function holdPort(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Finds consecutive free ports below the system's ephemeral range, and returns the first. */
export async function freePorts(count = 4): Promise<number> {
  for (;;) {
    const first = randomInt(20_000, 30_000);
    try {
      await using held = new AsyncDisposableStack();
      for (let offset = 0; offset < count; offset++) held.use(await holdPort(first + offset));
      return first;
    } catch {
      // One of the ports is taken, so try another range.
    }
  }
}
