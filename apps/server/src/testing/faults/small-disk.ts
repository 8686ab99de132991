import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, rm, statfs, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { megabyte } from '../../platform/db/disk-space.ts';

const privately = ['--map-root-user', '--mount'];

export const lacksSmallDisk =
  spawnSync('unshare', [...privately, 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status !== 0;

/** A real file system that a test may fill. It is in memory, and only commands under `wrapper` see it. */
export async function mountSmallDisk(held: AsyncDisposableStack, megabytes: number) {
  const { path } = held.use(await mkdtempDisposable(join(tmpdir(), 'evcs-disk-')));
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo mounted && exec cat`;
  const holder = spawn('unshare', [...privately, 'sh', '-c', script, path]);
  held.defer(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  const fromOutside = `/proc/${holder.pid}/root${path}`;
  const filler = join(fromOutside, 'filler');

  return {
    path,
    wrapper: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    async fill({ leaveMegabytes }: { leaveMegabytes: number }): Promise<void> {
      const { bavail, bsize } = await statfs(fromOutside);
      const bytes = Math.max(0, bavail * bsize - leaveMegabytes * megabyte);
      await writeFile(filler, Buffer.alloc(bytes), { flag: 'a' }).catch((error: unknown) => {
        // The server may have taken a little of the room meanwhile.
        if (Reflect.get(Object(error), 'code') !== 'ENOSPC') throw error;
      });
    },
    free: () => rm(filler),
  };
}
