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

/** Reads under way of single keys, which anyone can make up. */
const maxSingleReads = 100;

/**
 * Remembers what is `worthKeeping` for the rest of the second. The keys that were good lately are read
 * again all together, so a second costs one read however many operators are sending.
 */
export function cachedForASecond<Value>(
  read: (keys: string[]) => Promise<Map<string, Value>>,
  worthKeeping: (value: Value) => boolean,
  now: () => Date,
): (key: string) => Promise<Value | undefined> {
  const reads = forgetful<Promise<Map<string, Value>>>(1000, now);
  const familiar = forgetful<true>(hourMs, now);
  let singleReads = 0;

  async function readAnew(keys: string[], weight: number): Promise<Map<string, Value>> {
    const [known, good] = [reads(), familiar()];
    let values = new Map<string, Value>();
    singleReads += weight;
    try {
      return (values = await read(keys));
    } finally {
      singleReads -= weight;
      for (const key of keys) {
        const value = values.get(key);
        if (value !== undefined && worthKeeping(value)) good.set(key, true);
        else [known, good].forEach((memory) => memory.delete(key));
      }
    }
  }

  return async (key) => {
    const known = reads();
    let reading = known.get(key);
    if (!reading) {
      const isFamiliar = familiar().has(key);
      if (!isFamiliar && singleReads >= maxSingleReads) throw refusals.busy();
      const keys = isFamiliar ? [...familiar().keys()] : [key];
      reading = readAnew(keys, isFamiliar ? 0 : 1);
      for (const each of keys) known.set(each, reading);
    }
    return (await reading).get(key);
  };
}
