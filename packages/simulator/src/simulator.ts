import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Bill,
  type Company,
  type DialectName,
  dialectOf,
  type Exchange,
  type InterfaceName,
  type Keys,
  type Mishap,
  Peer,
  type ReplyOf,
  type RequestOf,
  speaks,
  type Station,
} from '@evcs/cec102';
import { randomLcg } from 'd3-random';
import { answersOf } from './answers.ts';
import type { ChargeDraft } from './charge.ts';
import { defaultStations } from './default-stations.ts';
import { writePush } from './dialect.ts';
import { startEndpoint } from './endpoint.ts';
import { type AlarmDraft, Network, sumOf } from './network.ts';
import { defaultTiming, type Faults, Outbox, type Timing } from './outbox.ts';
import { type ChargeSource, Player, randomCharges } from './player.ts';

export interface SimulatorOptions {
  operatorId: string;
  /** `inbound` is the set that the platform issued; `outbound` is the one it calls us with. */
  keys: { inbound: Keys; outbound: Keys };
  /** Such as `http://127.0.0.1:10003/evcs/v1`. A dialect with another path puts that in place of `evcs`. */
  feedUrl: string;
  dialect?: DialectName;
  /** Its answer to `query_operator_info`. By default it lists only itself. */
  companies?: Company[];
  stations?: Station[];
  now?: () => Date;
  seed?: number;
  faults?: Partial<Faults>;
  timing?: Partial<Timing>;
  onExchange?: (exchange: Exchange) => void;
  /** A queued push that failed, or a fault while playing. */
  onError?: (error: unknown) => void;
}

export type Simulator = Awaited<ReturnType<typeof startSimulator>>;

export async function startSimulator(options: SimulatorOptions) {
  const { operatorId, now = () => new Date(), onExchange, onError } = options;
  const { companies = [{ code: operatorId, name: '示例运营商' }] } = options;
  const dialect = dialectOf(options.dialect);
  const baseUrl = options.feedUrl.replace(/\/evcs(?=\/[^/]+\/?$)/, `/${dialect.path}`);
  const timing = { ...defaultTiming, ...options.timing };
  const faults: Faults = {
    late: false,
    repeated: false,
    shuffled: false,
    silent: false,
    slow: false,
    noTariff: false,
    loseBillsOf: [],
    ...options.faults,
  };
  const random = randomLcg(options.seed ?? 1);
  const closing = new AbortController();

  const connect = ({ inbound }: SimulatorOptions['keys']) =>
    new Peer({
      baseUrl,
      dialect: options.dialect,
      operatorId,
      keys: inbound,
      http: fetch,
      now,
      onExchange,
    });
  let { keys } = options;
  let platform = connect(keys);
  /**
   * Pushes at once, ignoring the faults. A string is sent unchanged, for payloads that break the
   * rules.
   */
  const push = <Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name> | RequestOf<Name>[] | string,
  ): Promise<ReplyOf<Name>> =>
    platform.send(
      name,
      typeof payload === 'string'
        ? payload
        : writePush(dialect, (code) => network.placeOf(code), name, payload),
    );

  const outbox = new Outbox({ push, faults, timing, now, random, onError });
  const network = new Network({ dialect, operatorId, outbox, faults, now });
  const player = new Player(network, timing.progressMs);
  for (const station of options.stations ?? defaultStations) network.saveStation(station);

  const endpoint = await startEndpoint({
    ownId: operatorId,
    dialect,
    keys: () => keys.outbound,
    handlers: answersOf(network, faults, now, companies),
    now,
    async admit() {
      if (faults.slow) await sleep(timing.slowMs, undefined, { signal: closing.signal });
      return !faults.silent;
    },
  });

  async function flushed<Result>(result: Result) {
    await outbox.flush();
    return result;
  }
  function requireSpoken(name: InterfaceName) {
    if (!speaks(dialect, name)) throw new RangeError(`${dialect.label.en} has no ${name}`);
  }

  let powerDueAt = 0;
  async function tick() {
    const time = now();
    player.advanceTo(time);
    if (speaks(dialect, 'notification_realtime_power_info') && time.getTime() >= powerDueAt) {
      powerDueAt = (Math.floor(time.getTime() / timing.powerMs) + 1) * timing.powerMs;
      network.reportPower();
    }
    await outbox.flush();
  }
  const reportAlarm = (isRaised: boolean) => async (alarm: AlarmDraft) => {
    requireSpoken('notification_alarmInfo');
    await flushed(network.reportAlarm(alarm, isRaised));
  };
  const follow = (charges = randomCharges(network, random)) => player.follow(charges);

  async function keepTicking(everyMs: number) {
    const { signal } = closing;
    while (!signal.aborted) {
      await tick().catch((error) => onError?.(error));
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  async function close() {
    if (closing.signal.aborted) return;
    closing.abort();
    await Promise.all([outbox.close(), endpoint.close()]);
  }

  return {
    /** The base URL for the platform's calls. */
    url: endpoint.url,
    /** The simulated faults, which may be changed at any time. */
    faults,
    push,
    setKeys(next: SimulatorOptions['keys']) {
      keys = next;
      platform = connect(keys);
    },
    expireTokens: () => endpoint.expireTokens(),

    saveStation: (station: Station) => network.saveStation(station),
    removeStation: (code: string) => network.removeStation(code),
    async pushStations() {
      for (const { station } of network.stations.values())
        outbox.add('notification_stationInfo', station);
      await outbox.flush();
    },
    async pushStatuses() {
      for (const [code, { status }] of network.outlets) network.setStatus(code, status);
      await outbox.flush();
    },
    setStatus: async (connectorCode: string, status: number) =>
      flushed(network.setStatus(connectorCode, status)),

    startCharge: async (draft: ChargeDraft) => flushed(network.start(draft)),
    progress: async (orderNo: string, at = now()) => flushed(network.progress(orderNo, at)),
    /** Only a dialect with OrderStatus can say which mishap it was. */
    reportMishap: async (orderNo: string, mishap: Mishap) =>
      flushed(network.reportMishap(orderNo, mishap)),
    finish: async (orderNo: string, changes?: Partial<Bill>) =>
      flushed(network.finish(orderNo, changes)),
    /** Reconciles the charges that ended from one time up to another. */
    checkOrders(from: Date, to: Date) {
      requireSpoken('check_charge_orders');
      const orders = network.billsEnding(from, to);
      return push('check_charge_orders', {
        checkNo: network.nextNumber(),
        from,
        to,
        orderCount: orders.length,
        energyWh: sumOf(orders, 'energyWh'),
        totalFen: sumOf(orders, 'totalFen'),
        orders,
      });
    },

    async pushPower() {
      requireSpoken('notification_realtime_power_info');
      await flushed(network.reportPower());
    },
    raiseAlarm: reportAlarm(true),
    clearAlarm: reportAlarm(false),

    follow,
    /** Starts, reports and ends charges as the clock says, reports power, and sends what is due. */
    tick,
    /** Follows the charges and ticks by itself until it is closed. */
    play({ charges, everyMs = 1000 }: { charges?: ChargeSource; everyMs?: number } = {}) {
      follow(charges);
      void keepTicking(everyMs);
    },
    /** Sends every waiting push now, due or not. */
    drain: () => outbox.flush({ all: true }),
    waitingPushes: () => outbox.size,
    close,
    [Symbol.asyncDispose]: close,
  };
}
