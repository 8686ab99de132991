import { hourMs } from '@evcs/domain/time';
import { refusals } from './refusals.ts';

/** A map that empties each time the clock enters a new period. */
function forgetful<Value>(periodMs: number, now: () => Date): () => Map<string, Value> {
  let period: number | undefined;
  let map = new Map<string, Value>();
  return () => {
    const current = Math.floor(now().getTime() / periodMs);
    if (current !== period) [period, map] = [current, new Map()];
    return map;
  };
}

/** True for the first `max` uses of a key in each period. */
export function allowance(max: number, periodMs: number, now: () => Date) {
  const counts = forgetful<number>(periodMs, now);
  return (key: string, uses = 1): boolean => {
    const used = counts();
    const count = (used.get(key) ?? 0) + uses;
    used.set(key, count);
    return count <= max;
  };
}

/** Reads under way for keys that have not been good this hour, which anyone can make up. */
const maxUnfamiliarReads = 100;

/** Shares a read while it is under way, and for the rest of the second if its result is `worthKeeping`. */
export function cachedForASecond<Value>(
  read: (key: string) => Promise<Value>,
  worthKeeping: (value: Value) => boolean,
  now: () => Date,
): (key: string) => Promise<Value> {
  const reads = forgetful<Promise<Value>>(1000, now);
  const familiar = forgetful<true>(hourMs, now);
  let unfamiliarReads = 0;

  async function readAnew(key: string, known: Map<string, unknown>): Promise<Value> {
    const weight = familiar().has(key) ? 0 : 1;
    let isKept = false;
    unfamiliarReads += weight;
    try {
      const value = await read(key);
      isKept = worthKeeping(value);
      if (isKept) familiar().set(key, true);
      return value;
    } finally {
      unfamiliarReads -= weight;
      if (!isKept) known.delete(key);
    }
  }

  return (key) => {
    const known = reads();
    let reading = known.get(key);
    if (!reading) {
      if (unfamiliarReads >= maxUnfamiliarReads && !familiar().has(key)) throw refusals.busy();
      reading = readAnew(key, known);
      known.set(key, reading);
    }
    return reading;
  };
}
