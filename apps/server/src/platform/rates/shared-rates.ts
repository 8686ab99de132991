import { minuteMs } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Database } from '../db/db.ts';
import { RateCounter, type RateNews } from './rate-counter.ts';

export interface SharedRates extends Disposable {
  /** By a caller's key, in each minute. */
  apiCalls: RateCounter;
  /** By an operator's key, in each second. */
  feedMessages: RateCounter;
}

const channel = 'evcs_rates';
const tellEveryMs = 200;

/**
 * Each server counts in its own memory, and tells the others a few times a second. So a call waits
 * for no database, and while that is away each server still holds the limit by itself.
 */
export async function shareRates(database: Database, now: () => Date): Promise<SharedRates> {
  const counters = {
    apiCalls: new RateCounter(minuteMs, now),
    feedMessages: new RateCounter(1000, now),
  };
  const server = crypto.randomUUID();
  await database.listen(
    channel,
    (payload) => {
      const [teller, name, news]: [string, keyof typeof counters, RateNews] = JSON.parse(payload);
      if (teller !== server) counters[name].hear(news);
    },
    () => undefined,
  );

  async function tell(): Promise<void> {
    for (const [name, counter] of Object.entries(counters)) {
      const news = counter.takeNews();
      if (news.uses.length === 0) continue;
      const payload = JSON.stringify([server, name, news]);
      await sql`select pg_notify(${channel}, ${payload})`.execute(database.db);
    }
  }
  let telling: Promise<unknown> | undefined;
  const tellInTurn = (): void => {
    telling ??= Promise.allSettled([tell()]).finally(() => (telling = undefined));
  };
  // The embedded database has no pools, and no second server to tell.
  const timer = database.pools && setInterval(tellInTurn, tellEveryMs).unref();
  return { ...counters, [Symbol.dispose]: () => clearInterval(timer) };
}
