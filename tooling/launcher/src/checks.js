import { ensureChromium } from './browser.js';
import { Failure } from './processes.js';
import { pnpm } from './workspace.js';

const staticChecks = ['check:format', 'check:lint', 'check:unused', 'check:messages', 'typecheck'];

/** @param {string[]} args */
const turbo = (...args) =>
  pnpm('exec', 'turbo', 'run', '--continue=dependencies-successful', ...args);

/** @param {string} name */
async function testInBrowser(name) {
  await ensureChromium();
  await turbo('test', `--filter=${name}`);
}

/**
 * The quickest comes first. They run one at a time, because a browser suite fills two cores by itself.
 * @type {Record<string, () => Promise<unknown>>}
 */
const stages = {
  static: () => turbo(...staticChecks, '--concurrency=100%', '--output-logs=errors-only'),
  unit: () => turbo('test', '--concurrency=2', '--filter=!@evcs/storybook', '--filter=!@evcs/e2e'),
  stories: () => testInBrowser('@evcs/storybook'),
  browser: () => testInBrowser('@evcs/e2e'),
};

/**
 * Runs the named stages, or all of them. A stage runs to its end, and a failed one stops the next.
 * @param {string[]} names
 */
export async function runChecks(names) {
  for (const name of names.length > 0 ? names : Object.keys(stages)) {
    const stage = stages[name];
    if (!stage) throw new Failure(2, `Name a stage: ${Object.keys(stages).join(', ')}.`);
    await stage();
  }
}
