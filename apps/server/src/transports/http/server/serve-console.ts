import { join, sep } from 'node:path';
import type { Audience } from '@evcs/domain/audiences';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../../../platform/config.ts';

/** The `apps` folder, from this file or from the bundle in `apps/server/dist`. */
const appsDirectory = import.meta.dirname.slice(
  0,
  import.meta.dirname.lastIndexOf(`${sep}server${sep}`),
);

export async function serveConsole(
  app: FastifyInstance,
  config: Config,
  audience: Audience,
): Promise<void> {
  const root = join(config.EVCS_CONSOLES_DIR ?? appsDirectory, audience, 'dist');
  await app.register(fastifyStatic, {
    root,
    suppressWarning: true,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // A file in `static` has its content's hash in its name.
      const isHashed = path.startsWith(join(root, 'static'));
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
