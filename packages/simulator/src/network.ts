import type { Bill, Station } from '@evcs/cec102';
import { chargeProgress, connectorStatus } from '@evcs/domain/enums';
import { formatDateTime } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import { billOf, type Charge, type ChargeDraft, cutAt, planCharge, progressOf } from './charge.ts';
import type { Faults, Outbox } from './outbox.ts';

interface Outlet {
  stationCode: string;
  ratedW: number;
  status: number;
}

interface NetworkOptions {
  operatorId: string;
  outbox: Outbox;
  faults: Faults;
  now: () => Date;
}

/** A demo runs for weeks, so the oldest bills are forgotten. */
const billsKept = 50_000;
const { idle, charging } = connectorStatus.code;

/** What the operator knows: its stations, states and charges. Each change queues its pushes. */
export class Network {
  readonly stations = new Map<string, { station: Station; changedAt: Date }>();
  readonly outlets = new Map<string, Outlet>();
  readonly active = new Map<string, { charge: Charge; reportedAt: Date }>();
  readonly ended = new Map<string, { charge: Charge; bill: Bill }>();
  readonly #options: NetworkOptions;
  #serial = 0;

  constructor(options: NetworkOptions) {
    this.#options = options;
  }

  /** 27 characters, as the standard's sequence numbers have. */
  nextNumber(): string {
    const { operatorId, now } = this.#options;
    const stamp = formatDateTime(now()).replaceAll(/\D/g, '').slice(2);
    return operatorId + stamp + String(++this.#serial % 1e6).padStart(6, '0');
  }

  saveStation(given: Station): void {
    const { operatorId, now } = this.#options;
    const station = { operatorId, ...given, details: { ownerId: operatorId, ...given.details } };
    this.stations.set(station.code, { station, changedAt: now() });
    for (const { code, ratedW = 7000 } of station.piles?.flatMap((pile) => pile.connectors) ?? []) {
      const status = this.outlets.get(code)?.status ?? idle;
      this.outlets.set(code, { stationCode: station.code, ratedW, status });
    }
  }

  removeStation(stationCode: string): void {
    this.stations.delete(stationCode);
  }

  setStatus(connectorCode: string, status: number): void {
    this.#outlet(connectorCode).status = status;
    this.#options.outbox.add('notification_stationStatus', { connectorCode, status });
  }

  start(draft: ChargeDraft): Charge {
    const { now, outbox } = this.#options;
    const { orderNo = this.nextNumber(), startedAt = now(), connectorCode } = draft;
    const charge = planCharge({ ...draft, orderNo, startedAt }, this.#outlet(connectorCode).ratedW);
    this.active.set(orderNo, { charge, reportedAt: startedAt });
    outbox.add('notification_start_charge_result', {
      ...charge,
      stage: chargeProgress.code.charging,
    });
    this.setStatus(connectorCode, charging);
    return charge;
  }

  progress(orderNo: string, at: Date): void {
    const entry = this.#active(orderNo);
    entry.reportedAt = at;
    this.#options.outbox.add('notification_equip_charge_status', progressOf(entry.charge, at));
  }

  finish(orderNo: string, changes: Partial<Bill> = {}): Bill {
    const { now, outbox, faults } = this.#options;
    const charge = cutAt(this.#active(orderNo).charge, changes.endedAt ?? now());
    const bill = { ...billOf(charge), ...changes };
    const { connectorCode } = charge;
    this.active.delete(orderNo);
    this.ended.set(orderNo, { charge, bill });
    const [oldest = ''] = this.ended.keys();
    if (this.ended.size > billsKept) this.ended.delete(oldest);

    const stage = chargeProgress.code.ended;
    outbox.add('notification_stop_charge_result', {
      orderNo,
      connectorCode,
      stage,
      ok: true,
      failReason: 0,
    });
    this.setStatus(connectorCode, idle);
    if (!faults.loseBillsOf.includes(this.#outlet(connectorCode).stationCode)) {
      outbox.add(
        'notification_charge_order_info',
        bill,
        ({ confirmResult }) => confirmResult === 0,
      );
    }
    return bill;
  }

  /** The bills of the charges that ended from `from` up to `to`. */
  billsEnding(from: Date, to: Date): Bill[] {
    return this.ended
      .values()
      .map(({ bill }) => bill)
      .filter(({ endedAt }) => endedAt >= from && endedAt < to)
      .toArray();
  }

  #outlet(connectorCode: string) {
    const outlet = this.outlets.get(connectorCode);
    if (!outlet) throw new RangeError(`The simulator has no connector ${connectorCode}`);
    return outlet;
  }

  #active(orderNo: string) {
    const entry = this.active.get(orderNo);
    if (!entry) throw new RangeError(`The simulator has no charge under way numbered ${orderNo}`);
    return entry;
  }
}

export const sumOf = <Key extends string>(items: Partial<Record<Key, number>>[], key: Key) =>
  sumBy(items, (item) => item[key] ?? 0);
