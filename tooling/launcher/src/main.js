// What the root's scripts run. It starts on the host's Node, 20.19 or later, with nothing installed.
import { ensureChromium } from './browser.js';
import { runChecks } from './checks.js';
import { Failure, supervise } from './processes.js';
import { bench, develop, evcs } from './server.js';
import { build, consoles, install, pnpm } from './workspace.js';

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async start(args) {
    await build(consoles);
    await evcs(['serve', '--demo', ...args]);
  },
  async evcs(args) {
    if (args[0] === 'serve') await build(consoles);
    await evcs(args);
  },
  async pictures() {
    await ensureChromium();
    await build([...consoles, 'server']);
    await pnpm('--filter=@evcs/e2e', 'run', 'pictures');
  },
  bench,
  dev: develop,
  test: runChecks,
  storybook: (args) => pnpm('--filter=@evcs/storybook', 'run', 'dev', ...args),
  build: () => build([...consoles, 'server', 'storybook']),
  prepare: () => build([...consoles, 'server']),
};

const [name = '', ...args] = process.argv.slice(2);

await supervise(async () => {
  const command = commands[name];
  if (!command) throw new Failure(2, `Name one of: ${Object.keys(commands).join(', ')}.`);
  // `prepare` is for `npm pack` and installs from git. pnpm runs it too, inside our own install.
  if (name === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm')) return;
  await install();
  await command(args);
});
