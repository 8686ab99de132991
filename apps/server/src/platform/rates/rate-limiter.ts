/**
 * Limits the uses of each key in fixed periods of the clock, in memory. `shareRates` makes a limit
 * hold across servers. A limit that must outlast a restart uses `durable-limits.ts` instead.
 */
export class RateLimiter {
  readonly max: number;
  readonly #periodMs: number;
  readonly #now: () => Date;
  #period = 0;
  #counts = new Map<string, number>();
  #previousCounts = new Map<string, number>();

  constructor({ max, periodMs }: { max: number; periodMs: number }, now: () => Date) {
    this.max = max;
    this.#periodMs = periodMs;
    this.#now = now;
  }

  /** Gives the number of the current period, and resets the counts if a new one has begun. */
  protected currentPeriod(): number {
    const period = Math.floor(this.#now().getTime() / this.#periodMs);
    if (period !== this.#period) {
      [this.#period, this.#previousCounts, this.#counts] = [period, this.#counts, new Map()];
    }
    return period;
  }

  /** Counts the uses, and gives the key's total in this period. */
  add(key: string, uses = 1): number {
    this.currentPeriod();
    const count = (this.#counts.get(key) ?? 0) + uses;
    this.#counts.set(key, count);
    return count;
  }

  /** Counts the uses, and says whether the key is still within its limit. */
  allow(key: string, uses = 1): boolean {
    return this.add(key, uses) <= this.max;
  }

  /** Says whether the key was counted in this period or the one before. */
  has(key: string): boolean {
    this.currentPeriod();
    return this.#counts.has(key) || this.#previousCounts.has(key);
  }

  msUntilReset(): number {
    return this.#periodMs - (this.#now().getTime() % this.#periodMs);
  }
}
