import { setTimeout as sleep } from 'node:timers/promises';
import { type Peer, PeerError } from '@evcs/cec102';
import { addDays, dayOf } from '@evcs/domain/time';
import { expect } from 'vitest';
import type { OperatorKeys, RealServer } from './real-server.ts';

export const patiently = { timeout: 90_000, interval: 50 };

/** A bill of ¥26 from yesterday, on a connector of its own. */
export function pushBill(peer: Peer, orderNo: string) {
  const day = addDays(dayOf(new Date()), -1);
  return peer.send(
    'notification_charge_order_info',
    JSON.stringify({
      StartChargeSeq: orderNo,
      ConnectorID: `C${orderNo}`,
      StartTime: `${day} 09:00:00`,
      EndTime: `${day} 10:00:00`,
      TotalPower: 20,
      TotalElecMoney: 18,
      TotalSeviceMoney: 8,
      TotalMoney: 26,
      StopReason: 0,
    }),
  );
}

/**
 * Sends bills and recharges of ¥1 side by side. As a careful sender would, it repeats each until it
 * is acknowledged, and never after. So one that is lost stays lost, and one that was stored twice shows.
 */
export async function startLoad(server: RealServer, token: string, keys: OperatorKeys) {
  const peer = server.peer(keys);
  const body = { name: '示例会员', phone: '13800000000' };
  const { id: member } = (await server.call('/members', { token, body })).data;
  const acknowledged = { bills: 0, recharges: 0 };
  /** Each `Ret` and HTTP status that was not a success. */
  const refusals = { bills: new Set<unknown>(), recharges: new Set<unknown>() };
  const senders = {
    bills: (name: string) =>
      pushBill(peer, name).then(
        ({ confirmResult }) => (confirmResult === 0 ? 'taken' : `disputed ${confirmResult}`),
        (error: unknown) => (error instanceof PeerError ? error.ret : error),
      ),
    recharges: (reference: string) =>
      server
        .call(`/members/${member}/recharges`, {
          token,
          body: { amount: '1', payMethod: 1, reference },
          headers: { 'idempotency-key': reference },
        })
        .then(
          ({ code }) => (code === 200 ? 'taken' : code),
          () => undefined,
        ),
  };

  const stop = new AbortController();
  const abandon = new AbortController();
  let sent = 0;
  async function keepSending(kind: keyof typeof senders): Promise<void> {
    while (!stop.signal.aborted) {
      const name = `N${++sent}`;
      for (let outcome; (outcome = await senders[kind](name)) !== 'taken'; await sleep(50)) {
        if (abandon.signal.aborted) return;
        if (outcome !== undefined) refusals[kind].add(outcome);
      }
      acknowledged[kind]++;
    }
  }
  const lanes = [1, 2, 3, 4].flatMap(() => [keepSending('bills'), keepSending('recharges')]);

  return {
    refusals,
    async untilMoreAreTaken(): Promise<void> {
      const before = { ...acknowledged };
      for (const kind of ['bills', 'recharges'] as const) {
        await expect.poll(() => acknowledged[kind], patiently).toBeGreaterThan(before[kind] + 20);
      }
    },
    async expectEachStoredOnce(): Promise<void> {
      stop.abort();
      await Promise.all(lanes);
      const read = async (path: string) => (await server.call(path, { token })).data;
      expect(await read(`/orders?operatorId=${keys.operatorId}`)).toMatchObject({
        total: acknowledged.bills,
      });
      expect(await read('/stats')).toMatchObject({
        totals: { orders: acknowledged.bills, totalAmount: (26 * acknowledged.bills).toFixed(2) },
      });
      expect(await read(`/members/${member}`)).toMatchObject({
        balance: acknowledged.recharges.toFixed(2),
      });
    },
    [Symbol.dispose]: () => [stop, abandon].forEach((controller) => controller.abort()),
  };
}
