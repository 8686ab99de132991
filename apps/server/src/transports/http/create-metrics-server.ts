import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import { jobGroups } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';
import { createHttpServer } from './server/create-http-server.ts';

interface JobCount {
  group: string;
  waiting: number;
  running: number;
}

/** A port of its own for Prometheus, so that no console or proxy in front of one shows the figures. */
export function createMetricsServer(services: Services): FastifyInstance {
  const { db, disk, pools = {}, metrics } = services;
  const { registry, about } = metrics;
  collectDefaultMetrics({ register: registry });
  const connections = new Gauge(about('db_connections', 'Open connections', 'pool', 'state'));
  const waiters = new Gauge(about('db_waiters', 'Queries waiting for a connection', 'pool'));
  const databaseUp = new Gauge(about('db_up', 'Whether the database answered this scrape'));
  const jobs = new Gauge(about('jobs', 'Jobs that are due, on all servers', 'group', 'state'));
  const diskFull = new Gauge(about('disk_full', 'Whether changes are refused for lack of room'));
  const diskFree =
    disk.freeBytes === undefined
      ? undefined
      : new Gauge(about('disk_free_bytes', "Room left on the embedded database's disk"));

  async function countJobs(): Promise<void> {
    const { rows } = await sql<JobCount>`
      select name as "group", count(*) filter (where state < 'active') as waiting,
        count(*) filter (where state = 'active') as running
      from pgboss.job where state <= 'active' and start_after <= now() group by name`.execute(db);
    for (const group of jobGroups) {
      const counted = rows.find((row) => row.group === group);
      for (const state of ['waiting', 'running'] as const) {
        jobs.set({ group, state }, counted?.[state] ?? 0);
      }
    }
  }

  return createHttpServer(services).get('/metrics', async (_request, reply) => {
    for (const [pool, { totalCount, idleCount, waitingCount }] of Object.entries(pools)) {
      connections.set({ pool, state: 'busy' }, totalCount - idleCount);
      connections.set({ pool, state: 'idle' }, idleCount);
      waiters.set({ pool }, waitingCount);
    }
    diskFull.set(disk.measure() === 'full' ? 1 : 0);
    diskFree?.set(disk.freeBytes ?? 0);
    const [{ status }] = await Promise.allSettled([countJobs()]);
    databaseUp.set(status === 'fulfilled' ? 1 : 0);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
