import { type InterfaceName, type RequestOf, sealRequest, writeRequest } from '@evcs/cec102';
import type { Province } from '../load/load-province.ts';
import { query } from '../database.ts';

export interface Message {
  name: InterfaceName;
  operatorId: string;
  body: string;
}

interface Connector {
  operatorId: string;
  connectorCode: string;
}

interface Charge extends Connector {
  orderNo: string;
  minutes: number;
}

/** Messages a second at a large province's peak. */
const peak = { progress: 600, statuses: 80, bills: 20 };
export const peakRate = peak.progress + peak.statuses + peak.bills;
const chargingShare = 0.06;

export function seal<Name extends InterfaceName>(
  { keys }: Province,
  operatorId: string,
  name: Name,
  payload: RequestOf<Name>,
): Message {
  const body = sealRequest(writeRequest(name, payload), {
    operatorId,
    keys,
    at: new Date(),
    seq: 1,
  });
  return { name, operatorId, body };
}

/** What all the operators push, a payload to a message. Every message changes something. */
export async function createTraffic(province: Province) {
  const connectors = await query<Connector>(
    province.url,
    `select operator_id as "operatorId", code as "connectorCode" from connectors order by md5(code)`,
  );
  const run = String(Date.now()).slice(2, 11);
  const startedAt = new Date(Date.now() - 6 * 3_600_000);
  const after = (minutes: number) => new Date(startedAt.getTime() + minutes * 60_000);
  const sent = { charges: 0, progress: 0, statuses: 0, bills: 0 };
  const inTurn = <Item>(items: Item[], turn: number): Item => {
    const item = items[turn % items.length];
    if (!item) throw new Error('The database has no connectors');
    return item;
  };

  function newCharge(): Charge {
    const connector = inTurn(connectors, sent.charges++);
    const orderNo = connector.operatorId + run + String(sent.charges).padStart(9, '0');
    return { ...connector, orderNo, minutes: 1 };
  }
  const charges = Array.from({ length: connectors.length * chargingShare }, newCharge);
  const usage = (minutes: number) => ({
    energyWh: 100 * minutes,
    electricityFen: 7 * minutes,
    serviceFen: 4 * minutes,
  });

  function progress(): Message {
    const charge = inTurn(charges, sent.progress++);
    const minutes = ++charge.minutes;
    return seal(province, charge.operatorId, 'notification_equip_charge_status', {
      ...charge,
      ...usage(minutes),
      totalFen: 11 * minutes,
      stage: 2,
      connectorStatus: 3,
      currentA: 27.3 + (minutes % 3),
      voltageA: 219.6 + (minutes % 2),
      soc: Math.min(20 + minutes, 100),
      startedAt,
      sampledAt: after(minutes),
    });
  }

  function status(): Message {
    const turn = sent.statuses++;
    const { operatorId, connectorCode } = inTurn(
      connectors,
      connectors.length - 1 - (turn % connectors.length),
    );
    const payload = { connectorCode, status: Math.floor(turn / connectors.length) % 2 ? 1 : 2 };
    return seal(province, operatorId, 'notification_stationStatus', payload);
  }

  /** It ends a charge, and another begins. */
  function bill(): Message {
    const charge = inTurn(charges, sent.bills);
    charges[sent.bills++ % charges.length] = newCharge();
    const { minutes } = charge;
    return seal(province, charge.operatorId, 'notification_charge_order_info', {
      ...charge,
      ...usage(2 * minutes),
      totalFen: 22 * minutes,
      startedAt,
      endedAt: after(2 * minutes),
      stopReason: 0,
      periodCount: 2,
      periods: [0, minutes].map((from) => ({
        ...usage(minutes),
        startedAt: after(from),
        endedAt: after(from + minutes),
        electricityPrice: 7000,
        servicePrice: 4000,
      })),
    });
  }

  function mixed(_: unknown, index: number): Message {
    // 37 has no factor in common with the rate, so the kinds interleave in their exact shares.
    const slot = (index * 37) % peakRate;
    if (slot < peak.bills) return bill();
    return slot < peak.bills + peak.statuses ? status() : progress();
  }

  return {
    /** The first word of every charge under way. */
    opening: () => charges.map(progress),
    mix: (length: number) => Array.from({ length }, mixed),
    bills: (length: number) => Array.from({ length }, bill),
    /** How many of its bills are in the books. */
    async isAllBooked(): Promise<boolean> {
      const [found] = await query<{ count: string }>(
        province.url,
        `select count(*) from booked_orders where ended_at > $1 and substr(order_no, 10, 9) = $2`,
        [startedAt, run],
      );
      return Number(found?.count) === sent.bills;
    },
  };
}
