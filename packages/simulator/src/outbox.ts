import type { InterfaceName, ReplyOf, RequestOf } from '@evcs/cec102';

export interface Faults {
  /** Pushes wait `lateMs`. */
  late: boolean;
  /** Each push is sent twice. */
  repeated: boolean;
  /** Each push waits a random time up to `shuffleMs`, so that they overtake one another. */
  shuffled: boolean;
  /** Nothing is pushed, and calls get HTTP 503. Bills are kept for later; the rest is lost. */
  silent: boolean;
  /** Answers wait `slowMs`, of real time. */
  slow: boolean;
  /** The tariff query is refused. */
  noTariff: boolean;
  /** Stations whose bills are never sent. They still appear in `check_charge_orders`. */
  loseBillsOf: string[];
}

export const defaultTiming = {
  progressMs: 30_000,
  powerMs: 900_000,
  resendMs: 150_000,
  lateMs: 600_000,
  shuffleMs: 60_000,
  slowMs: 15_000,
};
export type Timing = typeof defaultTiming;

interface QueuedPush {
  dueAt: number;
  /** Resolves to whether it was accepted. */
  send: () => Promise<boolean>;
  isResent: boolean;
}

interface OutboxOptions {
  push: <Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name> | RequestOf<Name>[],
  ) => Promise<ReplyOf<Name>>;
  faults: Faults;
  timing: Timing;
  now: () => Date;
  random: () => number;
  onError?: (error: unknown) => void;
}

/** The queue of outgoing pushes, where the simulated faults are applied. */
export class Outbox {
  readonly #options: OutboxOptions;
  #queue: QueuedPush[] = [];
  #flushing = Promise.resolve();
  #isClosed = false;

  constructor(options: OutboxOptions) {
    this.#options = options;
  }

  get size(): number {
    return this.#queue.length;
  }

  /**
   * Queues a push. With `isAccepted` it is retried until that returns true, and otherwise it is
   * sent once.
   */
  add<Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name> | RequestOf<Name>[],
    isAccepted?: (reply: ReplyOf<Name>) => boolean,
  ): void {
    const { push, faults, timing, now, random } = this.#options;
    const send = async () => {
      const reply = await push(name, payload);
      return isAccepted?.(reply) ?? true;
    };
    for (let copy = 0; copy < (faults.repeated ? 2 : 1); copy++) {
      const delay =
        (faults.late ? timing.lateMs : 0) + (faults.shuffled ? random() * timing.shuffleMs : 0);
      this.#queue.push({
        dueAt: now().getTime() + delay,
        send,
        isResent: isAccepted !== undefined,
      });
    }
  }

  /** Sends what is due, one at a time, after any flush that is under way. */
  flush({ all = false } = {}): Promise<void> {
    this.#flushing = this.#flushing.then(() => this.#sendDue(all));
    return this.#flushing;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#flushing;
  }

  async #sendDue(all: boolean) {
    const { faults, timing, now, onError } = this.#options;
    const until = all ? Infinity : now().getTime();
    const due = this.#queue.filter(({ dueAt }) => dueAt <= until);
    this.#queue = this.#queue.filter(({ dueAt }) => dueAt > until);
    for (const queued of due.toSorted((a, b) => a.dueAt - b.dueAt)) {
      if (this.#isClosed) return;
      const isAccepted = !faults.silent && (await queued.send().catch((error) => onError?.(error)));
      if (!isAccepted && queued.isResent) {
        this.#queue.push({ ...queued, dueAt: now().getTime() + timing.resendMs });
      }
    }
  }
}
