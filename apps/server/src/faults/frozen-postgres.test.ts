import { expect, test } from 'vitest';
import { lacksPostgres, startOwnPostgres } from '../testing/faults/own-postgres.ts';
import { admitOperator, startServer } from '../testing/faults/real-server.ts';
import { patiently, pushBill, startLoad } from '../testing/faults/steady-load.ts';

test.skipIf(lacksPostgres)(
  'a frozen PostgreSQL is refused for, and a slow one waited for',
  async () => {
    await using held = new AsyncDisposableStack();
    const { cluster, evcs, lock } = await startOwnPostgres(held);
    const keys = await admitOperator(evcs, 'MA0000001');
    const server = held.use(await startServer(evcs));
    const token = await server.signIn();
    {
      // It waits for longer than it takes to find a database frozen.
      const sleeping = lock('lock table members; select pg_sleep(7)');
      const released = sleeping.then((locks) => locks[Symbol.asyncDispose]());
      const codes = new Set<unknown>();
      const state = { isLocked: true };
      void released.finally(() => (state.isLocked = false));
      while (state.isLocked) codes.add((await server.call('/members', { token })).code);
      expect(codes).toEqual(new Set([200]));
    }

    using load = await startLoad(server, token, keys);
    await load.untilMoreAreTaken();
    {
      using _frozen = await cluster.freeze();
      // The first round is in flight when the freeze is noticed, and the second comes after.
      for (const round of [1, 2]) {
        const answers = await Promise.all([
          server.statusOf('/healthz'),
          server.statusOf('/readyz'),
          server.statusOf('/healthz', 3),
          server.call('/stations', { token }).then(({ code }) => code),
          pushBill(server.peer(keys), `FROZEN${round}`).catch((error: unknown) => error),
          server.metric('evcs_db_up'),
        ]);
        expect(answers).toMatchObject([503, 503, 503, 503, { ret: -1 }, 0]);
      }
      await expect
        .poll(() => load.refusals, patiently)
        .toEqual({ bills: new Set([-1]), recharges: new Set([503]) });
    }
    await load.untilMoreAreTaken();
    await load.expectEachStoredOnce();
    expect(await server.statusOf('/healthz')).toBe(200);

    using _frozen = await cluster.freeze();
    expect(await server.process().stop()).toBe(0);
  },
);
