import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Bill,
  type Exchange,
  type InterfaceName,
  type Keys,
  Peer,
  type RequestOf,
  type Station,
} from '@evcs/cec102';
import { randomLcg } from 'd3-random';
import { answersOf } from './answers.ts';
import type { ChargeDraft } from './charge.ts';
import { defaultStations } from './default-stations.ts';
import { startEndpoint } from './endpoint.ts';
import { Network, sumOf } from './network.ts';
import { defaultTiming, type Faults, Outbox, type Timing } from './outbox.ts';
import { type ChargeSource, Player, randomCharges } from './player.ts';

export interface SimulatorOptions {
  operatorId: string;
  /** `inbound` is the set that the platform issued; `outbound` is the one it calls us with. */
  keys: { inbound: Keys; outbound: Keys };
  /** Such as `http://127.0.0.1:10003/evcs/v1`. */
  feedUrl: string;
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
  const { operatorId, feedUrl, now = () => new Date(), onExchange, onError } = options;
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
    new Peer({ baseUrl: feedUrl, operatorId, keys: inbound, http: fetch, now, onExchange });
  let { keys } = options;
  let platform = connect(keys);
  /**
   * Pushes at once, ignoring the faults. A string is sent unchanged, for payloads that break the
   * rules.
   */
  const push = <Name extends InterfaceName>(name: Name, payload: RequestOf<Name> | string) =>
    typeof payload === 'string' ? platform.send(name, payload) : platform.call(name, payload);

  const outbox = new Outbox({ push, faults, timing, now, random, onError });
  const network = new Network({ operatorId, outbox, faults, now });
  const player = new Player(network, timing.progressMs);
  for (const station of options.stations ?? defaultStations) network.saveStation(station);

  const endpoint = await startEndpoint({
    ownId: operatorId,
    keys: () => keys.outbound,
    handlers: answersOf(network, faults, now),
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
  const tick = async () => flushed(player.advanceTo(now()));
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
    finish: async (orderNo: string, changes?: Partial<Bill>) =>
      flushed(network.finish(orderNo, changes)),
    /** Reconciles the charges that ended from one time up to another. */
    checkOrders(from: Date, to: Date) {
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

    follow,
    /** Starts, reports and ends charges as the clock says, and sends what is due. */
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
