import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** Ends the launcher with a status and, unless a child has already said why, one line. */
export class Failure extends Error {
  /** @param {number} status */
  constructor(status, message = '') {
    super(message);
    this.status = status;
  }
}

/** @type {Map<import('node:child_process').ChildProcess, SpawnOptions>} */
const children = new Map();

/** @type {NodeJS.Signals | undefined} */
let stoppedBy;

/** @param {NodeJS.Signals} signal */
const statusOf = (signal) => 128 + constants.signals[signal];

/**
 * Runs a program to its end, and throws if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} options `detached` gives it a process group, which is stopped as a whole.
 */
export async function run(command, args, options = {}) {
  if (stoppedBy) throw new Failure(statusOf(stoppedBy));
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  children.set(child, options);
  const [status, signal] = await once(child, 'exit')
    .catch((/** @type {Error} */ error) => {
      throw new Failure(1, `Cannot run ${command}: ${error.message}`);
    })
    .finally(() => children.delete(child));
  if (status !== 0) throw new Failure(status ?? statusOf(signal));
}

/** @param {NodeJS.Signals} signal */
function stop(signal) {
  stoppedBy = signal;
  // A terminal sends Ctrl-C to its whole group, so only the detached have yet to hear it.
  const heard = signal === 'SIGINT' && process.stdin.isTTY;
  for (const [child, { detached }] of children) {
    if (detached && child.pid) process.kill(-child.pid, signal);
    else if (!heard) child.kill(signal);
  }
}

/**
 * Runs a task, and lets none of its programs outlive the launcher.
 * @param {() => Promise<void>} task
 */
export async function supervise(task) {
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => stop(signal));
  }
  if (process.env.npm_lifecycle_event) {
    // SIGTERM to npm ends only the shell between it and us. Being orphaned is our one sign.
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent && !stoppedBy) stop('SIGTERM');
    }, 200).unref();
  }
  try {
    await task();
  } catch (error) {
    if (!stoppedBy) stop('SIGTERM');
    if (!(error instanceof Failure)) throw error;
    if (error.message) console.error(error.message);
    process.exitCode = error.status;
  }
}
