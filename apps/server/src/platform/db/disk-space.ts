import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codes } from '@evcs/contract/envelope';
import { Refusal } from '../refusal.ts';
import { hasSqlState } from './transact.ts';

export const megabyte = 1024 * 1024;

export const diskLimits = {
  /** Below this, staff are warned. */
  lowBytes: 1024 * megabyte,
  /** Below this, changes are refused. Work under way needs room to end, and the log grows 16 MB at a time. */
  fullBytes: 100 * megabyte,
  /** Changes are taken again only from here, so that the state does not flicker at the limit. */
  resumeBytes: 120 * megabyte,
};
/** The reserve is the size of three write-ahead log files. */
const reserveBytes = 48 * megabyte;
const measureEveryMs = 500;

export type DiskState = 'ok' | 'low' | 'full';

export class DiskFull extends Refusal {
  constructor() {
    super(codes.unavailable, {
      zh: '服务器磁盘空间不足，暂时无法保存数据。请联系管理员释放空间后重试',
      en: "The server's disk is full, so nothing can be saved until an administrator frees some space",
    });
    this.retryAfter(60_000);
  }
}

/** Recognises both our own early refusal and PostgreSQL's error for a failed write. */
export const isDiskFull = (error: unknown): boolean =>
  error instanceof DiskFull || hasSqlState(error, '53100');

/** Watches the room that the database has left. Without `readFreeBytes` it is always `ok`. */
export class DiskSpace extends EventEmitter<{ change: [DiskState] }> implements Disposable {
  /** This is undefined for PostgreSQL, whose disk may be on another machine. */
  freeBytes: number | undefined;
  #state: DiskState = 'ok';
  #untilFull = new AbortController();
  readonly #readFreeBytes: (() => number) | undefined;
  readonly #timer: NodeJS.Timeout | undefined;

  constructor(readFreeBytes?: () => number) {
    super();
    this.#readFreeBytes = readFreeBytes;
    this.#timer = readFreeBytes && setInterval(() => this.measure(), measureEveryMs).unref();
    this.measure();
  }

  /** Measuring is one cheap system call, so every request may do it. */
  measure(): DiskState {
    const free = this.#readFreeBytes?.();
    if (free === undefined) return 'ok';
    this.freeBytes = free;
    const before = this.#state;
    const needed = before === 'full' ? diskLimits.resumeBytes : diskLimits.fullBytes;
    const state = free < needed ? 'full' : free < diskLimits.lowBytes ? 'low' : 'ok';
    if (state === before) return state;
    this.#state = state;
    if (state === 'full') this.#untilFull.abort(new DiskFull());
    if (before === 'full') this.#untilFull = new AbortController();
    this.emit('change', state);
    return state;
  }

  requireRoom(): void {
    if (this.measure() === 'full') throw new DiskFull();
  }

  /** Gives a signal for long work, which aborts with `DiskFull` when the disk fills. */
  untilFull(): AbortSignal {
    this.measure();
    return this.#untilFull.signal;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}

/**
 * Another program can take the disk's last byte. So a file holds some room in reserve, which counts as
 * free, and is deleted when the disk is full to leave room for sign-ins and the database's own upkeep.
 */
export function watchDirectory(directory: string): DiskSpace {
  const reserve = join(directory, 'reserve');
  let heldBytes = statSync(reserve, { throwIfNoEntry: false })?.size ?? 0;
  const disk = new DiskSpace(() => {
    try {
      const { bavail, bsize } = statfsSync(directory);
      return bavail * bsize + heldBytes;
    } catch {
      // This runs on a timer. A disk that cannot be measured is treated as one that cannot be written to.
      return 0;
    }
  });

  function keepReserve(state: DiskState): void {
    if (state !== 'full' && heldBytes === reserveBytes) return;
    heldBytes = 0;
    try {
      rmSync(reserve, { force: true });
      if (state === 'full') return;
      // Zeros would take no room on a file system that compresses.
      writeFileSync(reserve, randomBytes(reserveBytes));
      heldBytes = reserveBytes;
    } catch {
      // The disk filled meanwhile. The next measurement sees that, and deletes what was written.
    }
  }
  keepReserve(disk.measure());
  return disk.on('change', keepReserve);
}
