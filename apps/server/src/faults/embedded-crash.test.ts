import { expect, test } from 'vitest';
import { admitOperator, startServer } from '../testing/faults/real-server.ts';
import { startLoad } from '../testing/faults/steady-load.ts';
import { createInstallation } from '../testing/run-evcs.ts';

test('the embedded database keeps what was acknowledged before a kill -9', async () => {
  await using evcs = await createInstallation();
  const keys = await admitOperator(evcs, 'MA0000001');
  {
    await using server = await startServer(evcs);
    using load = await startLoad(server, await server.signIn(), keys);
    await load.untilMoreAreTaken();
    await server.process().kill();
    await server.startAgain();
    await load.untilMoreAreTaken();
    await load.expectEachStoredOnce();
  }
  expect(await evcs.run(['check'])).toMatchObject({ status: 0, stderr: '' });
});
