import {
  type Bill,
  type DialectName,
  dialectOf,
  type Finding,
  type InterfaceName,
  type Keys,
} from '@evcs/cec102';
import { startEndpoint } from '../endpoint.ts';

export const keysOf = (letter: string): Keys => ({
  operatorSecret: `${letter}-operator-secret`,
  dataSecret: `${letter}123456789abcdef`,
  dataSecretIv: `${letter}fedcba987654321`,
  sigSecret: `${letter}-signature-secret`,
});

/** A platform that remembers what it is told. It disputes a negative bill the first time. */
export async function startStandIn(keys: Keys, now = () => new Date(), dialect?: DialectName) {
  const received: { name: InterfaceName; payload: object }[] = [];
  const findings: Finding[] = [];
  const bills = new Map<string, Bill>();
  const take =
    (name: InterfaceName) =>
    <Payload extends object>(payload: Payload, found: Finding[]) => {
      received.push({ name, payload });
      findings.push(...found);
      return { ...payload, ok: true };
    };

  const endpoint = await startEndpoint({
    ownId: 'PLATFORM1',
    dialect: dialectOf(dialect),
    keys: () => keys,
    now,
    handlers: {
      notification_stationInfo: take('notification_stationInfo'),
      notification_realtime_power_info: take('notification_realtime_power_info'),
      notification_alarmInfo: take('notification_alarmInfo'),
      notification_stationStatus: take('notification_stationStatus'),
      notification_start_charge_result: take('notification_start_charge_result'),
      notification_equip_charge_status: take('notification_equip_charge_status'),
      notification_stop_charge_result: take('notification_stop_charge_result'),
      notification_charge_order_info(bill, found) {
        take('notification_charge_order_info')(bill, found);
        const isHeld = (bill.totalFen ?? 0) < 0 && !bills.has(bill.orderNo);
        bills.set(bill.orderNo, bill);
        return { ...bill, confirmResult: isHeld ? 1 : 0 };
      },
      check_charge_orders({ checkNo, orders = [] }) {
        const unknown = orders.filter(({ orderNo }) => !bills.has(orderNo));
        return { checkNo, disputes: unknown.map((order) => ({ ...order, reason: 1 })) };
      },
    },
  });
  const payloadsOf = (name: InterfaceName) =>
    received.filter((message) => message.name === name).map(({ payload }) => payload);
  return { ...endpoint, received, findings, bills, payloadsOf };
}
