import type { FastifyInstance } from 'fastify';
import { SetupError } from '../../../platform/setup-error.ts';

/** `prefix` begins the names of the settings that chose the host and the port. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
  prefix = 'EVCS',
): Promise<void> {
  await app.ready();
  try {
    // Fastify's own line is silenced, because the caller prints the addresses.
    const { level } = app.log;
    app.log.level = 'silent';
    await app.listen({ host, port }).finally(() => (app.log.level = level));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') {
      throw new SetupError(
        `port ${port} is in use; stop what holds it, or choose another with ${prefix}_PORT`,
      );
    }
    throw new SetupError(
      `cannot listen on ${host}:${port} (${String(error)}); check ${prefix}_HOST and ${prefix}_PORT`,
    );
  }
}
