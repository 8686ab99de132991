import { join } from 'node:path';
import { packagedNode } from './node.js';
import { Failure, run } from './processes.js';
import { consoles, root } from './workspace.js';

const main = join(root, 'apps/server/src/main.ts');

/** npm moves to the package's root, but a person's paths start from where they typed. */
const cwd = process.env.INIT_CWD;

/** @param {string[]} args */
export function evcs(args) {
  return run(packagedNode(), [main, ...args], { cwd });
}

/** @param {string[]} args */
export function bench(args) {
  return run(packagedNode(), [join(root, 'tooling/bench/src/main.ts'), ...args], { cwd });
}

/** Vite takes the consoles' ports, and sends `/api` to the server, ten ports up. */
export async function develop() {
  const port = Number(process.env.EVCS_PORT || 10_000);
  if (!Number.isInteger(port)) throw new Failure(1, 'EVCS_PORT must be a whole number.');
  const node = packagedNode();
  console.error(
    `For hot reload, open http://127.0.0.1:${port} and the next two ports, not the server's own addresses below.`,
  );
  await Promise.all([
    run(node, ['--watch', '--watch-preserve-output', main, 'serve', '--demo'], {
      cwd,
      env: { ...process.env, EVCS_PORT: String(port + 10) },
    }),
    ...consoles.map((name) =>
      run(node, ['node_modules/vite/bin/vite.js'], {
        cwd: join(root, 'apps', name),
        stdio: ['ignore', 1, 2],
      }),
    ),
  ]);
}
