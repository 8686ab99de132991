import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './processes.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const consoles = ['operations', 'government', 'operator'];

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * Standard output is kept for a command's result, so set-up talks on standard error.
 * @type {import('node:child_process').StdioOptions}
 */
const asSetUp = ['ignore', 2, 2];

/**
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
function npx(args, stdio = asSetUp) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', STORYBOOK_DISABLE_TELEMETRY: '1' };
  return run('npx', ['-y', ...args], { cwd: root, env, stdio, detached: true });
}

/**
 * Runs the pinned pnpm, whose scripts and `exec` get Node 24.
 * @param {string[]} args
 */
export function pnpm(...args) {
  return npx([packageManager, ...args], ['ignore', 1, 2]);
}

/** Installs the dependencies, if the lockfile has changed since the last time. */
export async function install() {
  const stamp = join(root, 'node_modules/.evcs-lockfile');
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  console.error('Installing the dependencies, with pnpm and Node 24.');
  // npm 12 must be allowed to run the script that puts pnpm's binary in place. On npm 11 the same
  // flag breaks the install of `node`, so it gets a call of its own.
  await npx(['--allow-scripts=pnpm', packageManager, '-v']);
  await npx([packageManager, 'install', '--frozen-lockfile']);
  writeFileSync(stamp, hash);
}

/**
 * Builds the named packages, or takes them from turbo's cache.
 * @param {string[]} names
 */
export function build(names) {
  const filters = names.map((name) => `--filter=@evcs/${name}`);
  const turbo = ['turbo', 'run', 'build', '--output-logs=errors-only', ...filters];
  return npx([packageManager, 'exec', ...turbo]);
}
