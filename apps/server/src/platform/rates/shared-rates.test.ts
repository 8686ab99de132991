import { expect, test } from 'vitest';
import { emptyDatabase } from '../../testing/empty-database.ts';
import { onPostgres } from '../../testing/test-platform.ts';
import { readConfig } from '../config.ts';
import { shareRates } from './shared-rates.ts';

test.runIf(onPostgres)(
  "servers add each other's counts to their own, period by period",
  async () => {
    await using held = new AsyncDisposableStack();
    const database = held.adopt(await emptyDatabase(), ({ close }) => close());
    let time = 0;
    const given = { config: readConfig({}), now: () => new Date(time) };
    using one = await shareRates(database, given);
    using other = await shareRates(database, given);

    // More keys than one notification holds.
    const keys = Array.from({ length: 400 }, (_, n) => String(n).padStart(32, 'k'));
    for (const key of keys) one.apiCalls.add(key);
    for (let message = 0; message < 7; message++) one.feedMessages.add('A');
    const hasHeard = () =>
      other.feedMessages.has('A') && keys.every((key) => other.apiCalls.has(key));
    await expect.poll(hasHeard, { timeout: 60_000 }).toBe(true);
    expect([one.feedMessages.add('A'), other.feedMessages.add('A')]).toEqual([8, 8]);

    time += 1000;
    expect([other.feedMessages.add('A'), other.apiCalls.add(keys[0]!)]).toEqual([1, 2]);
  },
);
