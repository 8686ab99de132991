import { once } from 'node:events';
import { createServer } from 'node:net';

/** The first of several free ports in a row. */
export async function freePorts(count: number): Promise<number> {
  for (let attempt = 0; attempt < 20; attempt++) {
    const first = await tryPort(0);
    if (!first) continue;
    const rest = Array.from({ length: count - 1 }, (_, index) => tryPort(first + index + 1));
    if ((await Promise.all(rest)).every(Boolean)) return first;
  }
  throw new Error(`Found no ${count} free ports in a row.`);
}

async function tryPort(port: number): Promise<number | undefined> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    const address = server.address();
    return typeof address === 'object' ? address?.port : undefined;
  } catch {
    return undefined;
  } finally {
    server.close();
  }
}
