import { connectorStatus } from '@evcs/domain/enums';
import { minuteMs } from '@evcs/domain/time';
import type { ChargeDraft } from './charge.ts';
import type { Network } from './network.ts';

export type PlannedCharge = ChargeDraft & { orderNo: string; startedAt: Date };

/**
 * Returns the charges under way between two moments. It may return a charge that it has returned
 * before.
 */
export type ChargeSource = (from: Date, to: Date) => PlannedCharge[];

/** How far ahead a source is asked at a time. */
const horizonMs = 300_000;

/** In each interval asked for, every idle connector has one chance in four of starting a charge. */
export function randomCharges(network: Network, random: () => number): ChargeSource {
  return (from, to) =>
    [...network.outlets]
      .filter(([, { status }]) => status === connectorStatus.code.idle && random() < 0.25)
      .map(([connectorCode]) => {
        const start = from.getTime() + random() * (to.getTime() - from.getTime());
        return {
          orderNo: network.nextNumber(),
          connectorCode,
          startedAt: new Date(start),
          endedAt: new Date(start + (10 + random() * 40) * minuteMs),
        };
      });
}

/** Moves charges along with the clock. */
export class Player {
  readonly #network: Network;
  readonly #progressMs: number;
  readonly #waiting = new Map<string, PlannedCharge>();
  #source: ChargeSource | undefined;
  #askedUntil: Date | undefined;

  constructor(network: Network, progressMs: number) {
    this.#network = network;
    this.#progressMs = progressMs;
  }

  follow(source: ChargeSource): void {
    this.#source = source;
    this.#askedUntil = undefined;
  }

  advanceTo(now: Date): void {
    const network = this.#network;
    this.#ask(now);
    const due = [...this.#waiting.values()].filter(({ startedAt }) => startedAt <= now);
    for (const planned of due.toSorted((a, b) => a.startedAt.getTime() - b.startedAt.getTime())) {
      this.#waiting.delete(planned.orderNo);
      // The connector's previous charge must end first, even when the clock has jumped over both.
      this.#finishUntil(planned.startedAt);
      const isTaken = network.active
        .values()
        .some(({ charge }) => charge.connectorCode === planned.connectorCode);
      if (!isTaken) network.start(planned);
    }
    this.#finishUntil(now);
    for (const [orderNo, { reportedAt }] of network.active) {
      if (now.getTime() - reportedAt.getTime() >= this.#progressMs) network.progress(orderNo, now);
    }
  }

  #ask(now: Date) {
    const from = this.#askedUntil ?? now;
    if (!this.#source || from > now) return;
    this.#askedUntil = new Date(now.getTime() + horizonMs);
    const { active, ended } = this.#network;
    for (const planned of this.#source(from, this.#askedUntil)) {
      const { orderNo } = planned;
      if (!active.has(orderNo) && !ended.has(orderNo)) this.#waiting.set(orderNo, planned);
    }
  }

  #finishUntil(time: Date) {
    for (const [orderNo, { charge }] of this.#network.active) {
      if (charge.endedAt <= time) this.#network.finish(orderNo);
    }
  }
}
