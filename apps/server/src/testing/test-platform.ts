import type { Audience } from '@evcs/domain/audiences';
import { type BuiltInRole, builtInRoles } from '@evcs/domain/roles';
import { everything, type Scope } from '@evcs/domain/scope';
import type { FastifyInstance } from 'fastify';
import { inject } from 'vitest';
import { registry } from '../modules.ts';
import { checkBooks } from '../modules/checks/check-books.ts';
import { hashPassword } from '../modules/identity/passwords.ts';
import { startSession } from '../modules/identity/sign-in/sessions.ts';
import { addOperator } from '../modules/operators/add-operator.ts';
import { readConfig } from '../platform/config.ts';
import type { DiskSpace } from '../platform/db/disk-space.ts';
import { transact } from '../platform/db/transact.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { type OpenServices, openServices } from '../platform/services.ts';
import { createConsoleServer } from '../transports/http/create-console-server.ts';
import { emptyDatabase } from './empty-database.ts';
import { runJobs } from './run-jobs.ts';
import { createTestClient, type TestClient } from './test-client.ts';

export const testPassword = 'correct horse';
/** Made once, since a hash is slow on purpose. */
const passwordHash = await hashPassword(testPassword);

/** Whether this run has several connections, and so can show a race. */
export const onPostgres = inject('serverUrl') !== '';

export interface TestPlatform extends OpenServices {
  /** The clock stands still until this moves it. */
  setNow: (time: Date | string) => void;
  server: (audience: Audience) => Promise<FastifyInstance>;
  stranger: (audience: Audience) => Promise<TestClient>;
  /** A new account with that role, signed in to its console. */
  signedIn: (
    role: BuiltInRole,
    scope?: Scope,
  ) => Promise<TestClient & { username: string; accountId: number }>;
  /** Runs the waiting jobs, the delayed ones too, and those that they add. A failure is thrown. */
  runJobs: () => Promise<void>;
  addOperator: (id: string, name?: string) => ReturnType<typeof addOperator>;
}

/**
 * The whole server on a real database of its own. Hold it with `await using`: disposing of it
 * fails the test unless the books still balance.
 */
export async function startPlatform({
  env = {},
  now = '2026-06-15T12:00:00+08:00',
  demo = false,
  disk,
}: {
  env?: Record<string, string>;
  now?: string;
  demo?: boolean;
  disk?: DiskSpace;
} = {}): Promise<TestPlatform> {
  let clock = new Date(now);
  const config = readConfig({ EVCS_LOG_LEVEL: 'error', ...env });
  const services = await openServices(
    { ...(await emptyDatabase()), ...(disk && { disk }) },
    {
      config,
      registry,
      log: createLog(config),
      demo,
      now: () => clock,
    },
  );
  const { db } = services;
  const servers = new Map<Audience, Promise<FastifyInstance>>();
  const server = (audience: Audience): Promise<FastifyInstance> => {
    const app = servers.get(audience) ?? createConsoleServer(services, audience);
    servers.set(audience, app);
    return app;
  };
  let accounts = 0;

  return {
    ...services,
    server,
    setNow: (time) => (clock = new Date(time)),
    stranger: async (audience) => createTestClient(await server(audience)),
    addOperator: (id, name = `示例运营商 ${id}`) =>
      transact(db, (tx) => addOperator(tx, services, { id, name })),
    runJobs: () => runJobs(services),
    async signedIn(role, scope = everything) {
      const { audience } = builtInRoles[role];
      const username = `${role}-${++accounts}`;
      const { id: accountId } = await db
        .insertInto('accounts')
        .values({
          audience,
          username,
          displayName: username,
          passwordHash,
          scope,
          createdAt: clock,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await db.insertInto('accountRoles').values({ accountId, roleCode: role }).execute();
      const token = await startSession(db, accountId, clock);
      return { ...createTestClient(await server(audience), token), username, accountId };
    },
    async [Symbol.asyncDispose]() {
      await using _services = services;
      for (const app of servers.values()) await (await app).close();
      const problems = await checkBooks(services);
      if (problems.length > 0) throw new Error(`The books do not balance:\n${problems.join('\n')}`);
    },
  };
}
