import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Failure } from './processes.js';

/** The Node 24 that the `node` package installed beside this one. */
export function packagedNode() {
  const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
  const path = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  if (existsSync(path)) return path;
  throw new Failure(
    1,
    `evcs needs Node 24, and this is ${process.version}. Use a newer Node, or install evcs again with the install script of its "node" package allowed.`,
  );
}
