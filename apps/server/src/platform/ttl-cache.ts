import { hourMs } from '@evcs/domain/time';

interface Options<Value> {
  /** Values expire together, each time the clock reaches a multiple of this. */
  ttlMs: number;
  now: () => Date;
  load: (keys: string[]) => Promise<Map<string, Value>>;
  /** A missing value is never cached, and nor is one that fails this test. */
  isCacheable: (value: Value) => boolean;
  /** Makes the error to throw while too many unknown keys are being loaded. */
  busyError: () => Error;
}

/** Anyone can invent keys, so only this many unknown keys may be loading at once. */
const maxUnknownLoads = 100;

/** Gives a function that returns a map, which is replaced by an empty one in each new period. */
function expiringMap<Value>(periodMs: number, now: () => Date): () => Map<string, Value> {
  let period: number | undefined;
  let map = new Map<string, Value>();
  return () => {
    const current = Math.floor(now().getTime() / periodMs);
    if (current !== period) [period, map] = [current, new Map()];
    return map;
  };
}

/**
 * A read-through cache. The keys that were found in this hour are loaded again in one batch when
 * they expire, so each period costs one query however many keys are in use.
 */
export class TtlCache<Value> {
  readonly #options: Options<Value>;
  readonly #loads: () => Map<string, Promise<Map<string, Value>>>;
  readonly #knownKeys: () => Map<string, true>;
  #unknownLoads = 0;

  constructor(options: Options<Value>) {
    this.#options = options;
    this.#loads = expiringMap(options.ttlMs, options.now);
    this.#knownKeys = expiringMap(hourMs, options.now);
  }

  async get(key: string): Promise<Value | undefined> {
    const loads = this.#loads();
    let loading = loads.get(key);
    if (!loading) {
      const isKnown = this.#knownKeys().has(key);
      if (!isKnown && this.#unknownLoads >= maxUnknownLoads) throw this.#options.busyError();
      const keys = isKnown ? [...this.#knownKeys().keys()] : [key];
      loading = this.#load(keys, isKnown);
      for (const each of keys) loads.set(each, loading);
    }
    return (await loading).get(key);
  }

  async #load(keys: string[], areKnown: boolean): Promise<Map<string, Value>> {
    const [loads, knownKeys] = [this.#loads(), this.#knownKeys()];
    let values = new Map<string, Value>();
    if (!areKnown) this.#unknownLoads++;
    try {
      return (values = await this.#options.load(keys));
    } finally {
      if (!areKnown) this.#unknownLoads--;
      for (const key of keys) {
        const value = values.get(key);
        if (value !== undefined && this.#options.isCacheable(value)) knownKeys.set(key, true);
        else [loads, knownKeys].forEach((map) => map.delete(key));
      }
    }
  }
}
