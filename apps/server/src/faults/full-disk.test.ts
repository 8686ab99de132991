import { expect, test } from 'vitest';
import { admitOperator, startServer } from '../testing/faults/real-server.ts';
import { lacksSmallDisk, mountSmallDisk } from '../testing/faults/small-disk.ts';
import { pushBill } from '../testing/faults/steady-load.ts';
import { createInstallation, oneLine } from '../testing/run-evcs.ts';

test.skipIf(lacksSmallDisk)(
  'a disk that really fills is survived, restarted on and recovered from',
  async () => {
    await using held = new AsyncDisposableStack();
    const disk = await mountSmallDisk(held, 300);
    const evcs = held.use(await createInstallation({ EVCS_DATA_DIR: disk.path }, disk.wrapper));
    await disk.fill({ leaveMegabytes: 15 });
    expect(await evcs.run(['serve'])).toEqual(oneLine('is full.*100 MB'));
    await disk.free();

    const keys = await admitOperator(evcs, 'MA0000001');
    const server = held.use(await startServer(evcs));
    const peer = server.peer(keys);
    await pushBill(peer, 'BEFORE');
    const countOrders = async () =>
      (await server.call('/orders', { token: await server.signIn() })).data.total;

    for (const [round, leaveMegabytes] of [15, 0].entries()) {
      await disk.fill({ leaveMegabytes });
      await expect(pushBill(peer, `N${round}`)).rejects.toMatchObject({ ret: -1 });
      expect(await countOrders()).toBe(1 + round);
      expect(await server.statusOf('/healthz')).toBe(503);
      expect(await server.metric('evcs_disk_full')).toBe(1);
      if (leaveMegabytes === 0) {
        expect(await server.process().stop()).toBe(0);
        const add = ['operator', 'add', 'MA0000002', '--name', '示例'];
        expect(await evcs.run(add)).toEqual(oneLine('disk is full'));
        await server.startAgain();
        // Whatever fills the disk may go on to take the reserve as well.
        const token = await server.signIn();
        await disk.fill({ leaveMegabytes });
        expect((await server.call('/orders', { token })).data.total).toBe(1 + round);
        expect(await server.statusOf('/healthz')).toBe(503);
      }
      await disk.free();
      expect(await pushBill(peer, `N${round}`)).toMatchObject({ confirmResult: 0 });
      expect(await server.statusOf('/healthz')).toBe(200);
    }
    expect(await countOrders()).toBe(3);
    expect(await server.metric('evcs_disk_free_bytes')).toBeGreaterThan(100e6);
    const notices = await server.call('/notice/getList', { token: await server.signIn() });
    expect(notices.data.list).toMatchObject([
      { title: "The server's disk is full" },
      { title: "The server's disk is nearly full" },
    ]);
  },
);
