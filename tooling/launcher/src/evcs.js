#!/usr/bin/env node
// The `evcs` command of an installed package. Node runs no TypeScript inside node_modules, so this
// starts the bundled server.
import { fileURLToPath } from 'node:url';
import { packagedNode } from './node.js';
import { run, supervise } from './processes.js';

const bundle = fileURLToPath(new URL('../../../apps/server/dist/main.js', import.meta.url));

await supervise(() => {
  const node = Number.parseInt(process.versions.node) >= 24 ? process.execPath : packagedNode();
  return run(node, [bundle, ...process.argv.slice(2)]);
});
