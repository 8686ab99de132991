import { closeSync, fsyncSync, openSync, readdirSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system that PGlite's types leave out. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns Node's errors into those that PostgreSQL understands. */
  tryFSOperation: (operation: () => void) => void;
}

/**
 * PostgreSQL aborts when it cannot write or sync its log. PGlite ignores that and loops for ever,
 * deaf even to SIGTERM. Nothing uncommitted was acknowledged, so the next start recovers from the log.
 */
function exitOnAbort(directory: string): never {
  writeSync(
    process.stderr.fd,
    `evcs: the embedded database had to stop; check that the disk of ${directory} works and has room, and start again\n`,
  );
  return process.exit(1);
}

/** PGlite's own file system accepts `fsync` and does nothing. This one passes it on, for directories too. */
class DiskFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: object): void => {
      const files: HostFiles = Reflect.get(module, 'NODEFS');
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    const onAbort = () => exitOnAbort(this.rootDir);
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort } };
  }
}

/** `-F` turns syncing off. PostgreSQL's usual `fdatasync` never reaches the file system in PGlite. */
const syncedStart = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  '-c',
  'wal_sync_method=fsync',
];

export const filesIn = (directory: string, { isSynced }: { isSynced: boolean }): PGliteOptions => ({
  fs: new DiskFS(directory),
  ...(isSynced && { startParams: syncedStart }),
});

function syncPath(path: string): void {
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncTree(directory: string): void {
  for (const name of readdirSync(directory, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(directory, name));
  }
  syncPath(directory);
}

/** A new name is durable only once the directory that holds it is synced, and so on up to `top`. */
export function syncParents(path: string, top: string): void {
  const parent = dirname(path);
  syncPath(parent);
  if (parent !== top && parent !== path) syncParents(parent, top);
}
