import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePorts } from '@evcs/config/ports';
import { type Audience, audienceProfiles, feedPortOffset } from '@evcs/domain/audiences';
import { interrupted } from './interrupt.ts';

const main = join(import.meta.dirname, '../../../apps/server/src/main.ts');

const { NODE_COMPILE_CACHE } = process.env;

export const password = 'Bench-password-2026';

/** The real command, from the sources. It inherits none of a developer's settings. */
export const spawnEvcs = (databaseUrl: string, args: string[], settings = {}) =>
  spawn(process.execPath, [main, ...args], {
    env: { DATABASE_URL: databaseUrl, EVCS_LOG_LEVEL: 'warn', NODE_COMPILE_CACHE, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal: interrupted,
    killSignal: 'SIGKILL',
  });

/** What a command printed, once it has succeeded. */
export async function outputOf(command: ReturnType<typeof spawnEvcs>): Promise<string> {
  const [output, [status]] = await Promise.all([text(command.stdout), once(command, 'exit')]);
  if (status !== 0) throw new Error(`evcs ${command.spawnargs[2]} failed. ${output}`);
  return output;
}

export interface Server extends AsyncDisposable {
  process: ChildProcess;
  urls: Record<Audience | 'feed', string>;
}

export async function serve(databaseUrl: string, settings = {}): Promise<Server> {
  const port = await freePorts();
  const child = spawnEvcs(databaseUrl, ['serve'], {
    EVCS_PORT: port,
    EVCS_ADMIN_PASSWORD: password,
    EVCS_CALLS_PER_MINUTE: 10_000_000,
    ...settings,
  });
  const ended = once(child, 'exit').catch(() => undefined);
  // It prints its addresses once it is ready.
  const isUp = await Promise.race([
    once(child.stdout, 'data').then(() => true),
    ended.then(() => false),
  ]);
  if (!isUp) throw new Error('evcs serve did not come up; its own messages are above.');

  const url = (offset: number) => `http://127.0.0.1:${port + offset}`;
  return {
    process: child,
    urls: {
      operations: url(audienceProfiles.operations.portOffset),
      government: url(audienceProfiles.government.portOffset),
      operator: url(audienceProfiles.operator.portOffset),
      feed: url(feedPortOffset),
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  };
}
