import { ensureChromium } from './browser.js';
import { pnpm } from './workspace.js';

const staticChecks = ['check:format', 'check:lint', 'check:unused', 'check:messages', 'typecheck'];
const inBrowser = ['@evcs/storybook', '@evcs/e2e'];

/** @param {string[]} args */
const turbo = (...args) =>
  pnpm('exec', 'turbo', 'run', '--continue=dependencies-successful', ...args);

/** Every check, quickest first. A stage runs to its end, and a failed one stops the next. */
export async function checkEverything() {
  await ensureChromium();
  await turbo(...staticChecks, '--concurrency=100%', '--output-logs=errors-only');
  await turbo('test', '--concurrency=2', ...inBrowser.map((name) => `--filter=!${name}`));
  // A browser suite fills two cores by itself.
  await turbo('test', '--concurrency=1', ...inBrowser.map((name) => `--filter=${name}`));
}
