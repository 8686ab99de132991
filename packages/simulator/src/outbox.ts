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
  resendMs: 150_000,
  lateMs: 600_000,
  shuffleMs: 60_000,
  slowMs: 15_000,
};
export type Timing = typeof defaultTiming;

interface Letter {
  dueAt: number;
  /** Resolves to whether it was accepted. */
  send: () => Promise<boolean>;
  isResent: boolean;
}

interface OutboxOptions {
  push: <Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name>,
  ) => Promise<ReplyOf<Name>>;
  faults: Faults;
  timing: Timing;
  now: () => Date;
  random: () => number;
  onError?: (error: unknown) => void;
}

/** Pushes on their way out. The faults act here. */
export class Outbox {
  readonly #options: OutboxOptions;
  #letters: Letter[] = [];
  #flushing = Promise.resolve();
  #isClosed = false;

  constructor(options: OutboxOptions) {
    this.#options = options;
  }

  get size(): number {
    return this.#letters.length;
  }

  /** With `isAccepted`, it is sent again until that holds. Without, it has one chance. */
  add<Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name>,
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
      this.#letters.push({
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
    const due = this.#letters.filter(({ dueAt }) => dueAt <= until);
    this.#letters = this.#letters.filter(({ dueAt }) => dueAt > until);
    for (const letter of due.toSorted((a, b) => a.dueAt - b.dueAt)) {
      if (this.#isClosed) return;
      const isAccepted = !faults.silent && (await letter.send().catch((error) => onError?.(error)));
      if (!isAccepted && letter.isResent) {
        this.#letters.push({ ...letter, dueAt: now().getTime() + timing.resendMs });
      }
    }
  }
}
