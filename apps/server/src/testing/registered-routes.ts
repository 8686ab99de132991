import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { FastifyInstance, FastifySchema, RouteOptions } from 'fastify';
import * as z from 'zod';

const methods = z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']);

export type RegisteredRoute = Pick<RouteOptions, 'url'> & {
  method: z.output<typeof methods>;
  schema?: FastifySchema & { 'x-permission'?: string; 'x-action'?: string };
};

/** Runs `start`, and gives each Fastify server that it made, with every route added to it then or later. */
export async function watchRoutes(
  start: () => Promise<unknown>,
): Promise<Map<FastifyInstance, RegisteredRoute[]>> {
  const servers = new Map<FastifyInstance, RegisteredRoute[]>();
  function onServer(message: unknown): void {
    const { fastify }: { fastify: FastifyInstance } = Object(message);
    const routes: RegisteredRoute[] = [];
    servers.set(fastify, routes);
    fastify.addHook('onRoute', ({ method, url, schema }) => {
      for (const each of [method].flat()) routes.push({ method: methods.parse(each), url, schema });
    });
  }
  subscribe('fastify.initialization', onServer);
  await start().finally(() => unsubscribe('fastify.initialization', onServer));
  return servers;
}
