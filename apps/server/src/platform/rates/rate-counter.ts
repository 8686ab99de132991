/** What one server has counted in a period since it last told the others. */
export interface RateNews {
  period: number;
  uses: [key: string, count: number][];
}

/** A notification holds 8,000 bytes. The busiest keys go first, and the rest wait for the next. */
const keysPerNews = 150;

const increase = (counts: Map<string, number>, key: string, uses: number): number => {
  const count = (counts.get(key) ?? 0) + uses;
  counts.set(key, count);
  return count;
};

/** Counts the uses of each key, of up to 32 characters, in the clock's current period. */
export class RateCounter {
  readonly #periodMs: number;
  readonly #now: () => Date;
  #counts = { period: 0, all: new Map<string, number>(), untold: new Map<string, number>() };

  #before = new Map<string, number>();

  constructor(periodMs: number, now: () => Date) {
    this.#periodMs = periodMs;
    this.#now = now;
  }

  #current() {
    const period = Math.floor(this.#now().getTime() / this.#periodMs);
    if (period !== this.#counts.period) {
      this.#before = this.#counts.all;
      this.#counts = { period, all: new Map(), untold: new Map() };
    }
    return this.#counts;
  }

  /** Counts one more, and gives the key's uses on all servers. */
  add(key: string): number {
    const { all, untold } = this.#current();
    increase(untold, key, 1);
    return increase(all, key, 1);
  }

  /** Whether it was counted in this period, or in the last before it. */
  has(key: string): boolean {
    return this.#current().all.has(key) || this.#before.has(key);
  }

  msLeft(): number {
    return this.#periodMs - (this.#now().getTime() % this.#periodMs);
  }

  takeNews(): RateNews {
    const { period, untold } = this.#current();
    const uses = [...untold].toSorted(([, a], [, b]) => b - a).slice(0, keysPerNews);
    for (const [key] of uses) untold.delete(key);
    return { period, uses };
  }

  hear({ period, uses }: RateNews): void {
    const counts = this.#current();
    if (period === counts.period) for (const [key, count] of uses) increase(counts.all, key, count);
  }
}
