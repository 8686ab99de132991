import {
  type Bill,
  type Dialect,
  type EquipmentAlarm,
  type Mishap,
  speaks,
  type Station,
  type StationPower,
} from '@evcs/cec102';
import { chargeProgress, connectorStatus } from '@evcs/domain/enums';
import { formatDateTime } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import {
  billOf,
  type Charge,
  type ChargeDraft,
  cutAt,
  planCharge,
  progressOf,
  wattsOf,
} from './charge.ts';
import { billIn, stationIn } from './dialect.ts';
import type { Faults, Outbox } from './outbox.ts';

interface Outlet {
  stationCode: string;
  pileCode: string;
  ratedW: number;
  status: number;
}

export type AlarmDraft = Pick<EquipmentAlarm, 'type' | 'level' | 'at' | 'note'> & {
  connectorCode: string;
  code: string;
};

interface NetworkOptions {
  dialect: Dialect;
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
    const { dialect, operatorId, now } = this.#options;
    const details = { ownerId: operatorId, ...given.details };
    const station = stationIn(dialect, { operatorId, ...given, details });
    this.stations.set(station.code, { station, changedAt: now() });
    for (const { code: pileCode, connectors } of station.piles ?? []) {
      for (const { code, ratedW = 7000 } of connectors) {
        const status = this.outlets.get(code)?.status ?? idle;
        this.outlets.set(code, { stationCode: station.code, pileCode, ratedW, status });
      }
    }
  }

  /** Where a connector is, and whose. */
  placeOf(connectorCode: string) {
    const { stationCode = '', pileCode } = this.outlets.get(connectorCode) ?? {};
    const station = this.stations.get(stationCode)?.station;
    return (
      station && {
        operatorId: station.operatorId,
        ownerId: station.details?.ownerId,
        stationCode,
        pileCode,
      }
    );
  }

  removeStation(stationCode: string): void {
    this.stations.delete(stationCode);
  }

  setStatus(connectorCode: string, status: number): void {
    this.#outlet(connectorCode).status = status;
    const { dialect, outbox, now } = this.#options;
    const place = dialect.namesParties && { ...this.placeOf(connectorCode), updatedAt: now() };
    outbox.add('notification_stationStatus', { ...place, connectorCode, status });
  }

  start(draft: ChargeDraft): Charge {
    const { dialect, now, outbox } = this.#options;
    const { orderNo = this.nextNumber(), startedAt = now(), connectorCode } = draft;
    const charge = planCharge({ ...draft, orderNo, startedAt }, this.#outlet(connectorCode).ratedW);
    this.active.set(orderNo, { charge, reportedAt: startedAt });
    if (speaks(dialect, 'notification_start_charge_result')) {
      const stage = chargeProgress.code.charging;
      outbox.add('notification_start_charge_result', { ...charge, stage });
    } else {
      this.#report(charge, startedAt);
    }
    this.setStatus(connectorCode, charging);
    return charge;
  }

  progress(orderNo: string, at: Date): void {
    const entry = this.#active(orderNo);
    entry.reportedAt = at;
    this.#report(entry.charge, at);
  }

  /** A charge that failed to start has no bill. One that ended abnormally has its bill at `finish`. */
  reportMishap(orderNo: string, mishap: Mishap): void {
    const { charge } = this.#active(orderNo);
    const hasFailed = mishap === 'failedToStart';
    const at = hasFailed ? charge.startedAt : this.#options.now();
    this.#report(charge, at, { hasEnded: mishap !== 'suspended', mishap });
    if (!hasFailed) return;
    this.active.delete(orderNo);
    this.setStatus(charge.connectorCode, idle);
  }

  /** Queues one message with the power of every station, pile and connector. */
  reportPower(): void {
    const { now, outbox } = this.#options;
    const at = now();
    const drawn = new Map(
      this.active.values().map(({ charge }) => [charge.connectorCode, Math.round(wattsOf(charge))]),
    );
    const stations = [...this.stations.values()].map(({ station }): StationPower => {
      const piles = (station.piles ?? []).map((pile) => {
        const connectors = pile.connectors.map(({ code }) => ({
          connectorCode: code,
          at,
          watts: drawn.get(code) ?? 0,
        }));
        return { pileCode: pile.code, at, watts: sumOf(connectors, 'watts'), connectors };
      });
      const { operatorId, code: stationCode, details } = station;
      return {
        operatorId,
        ownerId: details?.ownerId,
        stationCode,
        at,
        watts: sumOf(piles, 'watts'),
        piles,
      };
    });
    if (stations.length > 0) outbox.add('notification_realtime_power_info', stations);
  }

  reportAlarm(alarm: AlarmDraft, isRaised: boolean): void {
    const { now, outbox } = this.#options;
    const place = this.placeOf(alarm.connectorCode);
    outbox.add('notification_alarmInfo', { ...place, at: now(), ...alarm, isRaised });
  }

  finish(orderNo: string, changes: Partial<Bill> = {}): Bill {
    const { dialect, now, outbox, faults } = this.#options;
    const charge = cutAt(this.#active(orderNo).charge, changes.endedAt ?? now());
    const { connectorCode } = charge;
    const place = dialect.namesParties && this.placeOf(connectorCode);
    const bill = billIn(dialect, { ...place, ...billOf(charge), ...changes });
    this.active.delete(orderNo);
    this.ended.set(orderNo, { charge, bill });
    const [oldest = ''] = this.ended.keys();
    if (this.ended.size > billsKept) this.ended.delete(oldest);

    const stage = chargeProgress.code.ended;
    if (speaks(dialect, 'notification_stop_charge_result')) {
      outbox.add('notification_stop_charge_result', {
        orderNo,
        connectorCode,
        stage,
        ok: true,
        failReason: 0,
      });
    } else {
      this.#report(charge, charge.endedAt, { hasEnded: true });
    }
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

  #report(
    charge: Charge,
    at: Date,
    { hasEnded, mishap }: { hasEnded?: boolean; mishap?: Mishap } = {},
  ) {
    const { dialect, outbox } = this.#options;
    const place = dialect.namesParties && this.placeOf(charge.connectorCode);
    const progress = { ...place, ...progressOf(charge, at, hasEnded), mishap };
    outbox.add('notification_equip_charge_status', progress);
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
