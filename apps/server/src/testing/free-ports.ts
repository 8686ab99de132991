import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

export async function holdPort(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** The first of four free ports in a row, below those that the system hands out by itself. */
export async function freePorts(): Promise<number> {
  for (;;) {
    const first = randomInt(20_000, 30_000);
    try {
      await using held = new AsyncDisposableStack();
      for (const offset of [0, 1, 2, 3]) held.use(await holdPort(first + offset));
      return first;
    } catch {
      // One of them is taken.
    }
  }
}
