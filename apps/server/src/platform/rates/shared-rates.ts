import { minuteMs } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Config } from '../config.ts';
import type { Database } from '../db/db.ts';
import { RateLimiter } from './rate-limiter.ts';

export interface SharedRates extends Disposable {
  /** Calls in each minute, by a caller's key. */
  apiCalls: RateLimiter;
  /** Messages in each second, by an operator's key. */
  feedMessages: RateLimiter;
}

interface PeriodCounts {
  period: number;
  uses: [key: string, count: number][];
}

const channel = 'evcs_rates';
const publishEveryMs = 200;
/** A notification holds 8,000 bytes, and a key has up to 32 characters. */
const keysPerNotification = 150;

/** Also remembers which of its uses the other servers have not yet been sent. */
class SharedRateLimiter extends RateLimiter {
  #unsent = { period: 0, counts: new Map<string, number>() };

  #unsentCounts(): Map<string, number> {
    const period = this.currentPeriod();
    if (period !== this.#unsent.period) this.#unsent = { period, counts: new Map() };
    return this.#unsent.counts;
  }

  override add(key: string, uses = 1): number {
    const unsent = this.#unsentCounts();
    unsent.set(key, (unsent.get(key) ?? 0) + uses);
    return super.add(key, uses);
  }

  /** The busiest keys go first, and the rest wait for the next notification. */
  takeUnsent(): PeriodCounts {
    const unsent = this.#unsentCounts();
    const uses = [...unsent].toSorted(([, a], [, b]) => b - a).slice(0, keysPerNotification);
    for (const [key] of uses) unsent.delete(key);
    return { period: this.#unsent.period, uses };
  }

  receive({ period, uses }: PeriodCounts): void {
    if (period === this.currentPeriod()) for (const [key, count] of uses) super.add(key, count);
  }
}

/**
 * Each server counts in its own memory, and sends its counts to the others a few times a second.
 * A call therefore never waits for the database, and each server still limits while that is down.
 */
export async function shareRates(
  database: Database,
  { config, now }: { config: Config; now: () => Date },
): Promise<SharedRates> {
  const limiters = {
    apiCalls: new SharedRateLimiter({ max: config.EVCS_CALLS_PER_MINUTE, periodMs: minuteMs }, now),
    feedMessages: new SharedRateLimiter({ max: config.EVCS_FEED_RATE, periodMs: 1000 }, now),
  };
  const server = crypto.randomUUID();
  await database.listen(
    channel,
    (payload) => {
      const [sender, name, counts]: [string, keyof typeof limiters, PeriodCounts] =
        JSON.parse(payload);
      if (sender !== server) limiters[name].receive(counts);
    },
    () => undefined,
  );

  async function publish(): Promise<void> {
    for (const [name, limiter] of Object.entries(limiters)) {
      const counts = limiter.takeUnsent();
      if (counts.uses.length === 0) continue;
      const payload = JSON.stringify([server, name, counts]);
      await sql`select pg_notify(${channel}, ${payload})`.execute(database.db);
    }
  }
  let publishing: Promise<unknown> | undefined;
  const publishUnlessBusy = (): void => {
    publishing ??= Promise.allSettled([publish()]).finally(() => (publishing = undefined));
  };
  // The embedded database has no pools, and no second server to send counts to.
  const timer = database.pools && setInterval(publishUnlessBusy, publishEveryMs).unref();
  return { ...limiters, [Symbol.dispose]: () => clearInterval(timer) };
}
