import { refusals } from '../refusals.ts';

export const batchLimits = {
  /** The most payloads written in one transaction, unless a single message holds more. */
  written: 500,
  /** The most payloads that may wait, for one operator and kind. */
  waiting: 5000,
  /** Clients give up after 12 s, so a message that has waited this long is turned away. */
  waitMs: 8000,
};

/** One message's payloads, with the callbacks that answer its sender. */
export interface Message<Item, Outcome> {
  items: Item[];
  since: number;
  resolve: (outcomes: Outcome[]) => void;
  reject: (error: unknown) => void;
}

/** One operator's messages of one kind, in the order of arrival. */
export class MessageQueue<Item, Outcome> {
  /** The number of waiting payloads. */
  size = 0;
  readonly #limits: typeof batchLimits;
  #messages: Message<Item, Outcome>[] = [];

  constructor(limits: typeof batchLimits) {
    this.#limits = limits;
  }

  get since(): number {
    return this.#messages[0]?.since ?? Infinity;
  }

  add(items: Item[]): Promise<Outcome[]> {
    if (this.size + items.length > this.#limits.waiting) return Promise.reject(refusals.busy());
    this.size += items.length;
    return new Promise((resolve, reject) => {
      this.#messages.push({ items, since: performance.now(), resolve, reject });
    });
  }

  /** Takes the first messages, up to `most` payloads but at least one message. */
  take(most: number): Message<Item, Outcome>[] {
    let size = 0;
    const next = this.#messages.findIndex(({ items }) => (size += items.length) > most);
    const taken = this.#messages.splice(0, next === -1 ? Infinity : Math.max(next, 1));
    for (const { items } of taken) this.size -= items.length;
    return this.refuseOverdue(taken);
  }

  putBack(messages: Message<Item, Outcome>[]): void {
    this.#messages = [...messages, ...this.#messages];
    for (const { items } of messages) this.size += items.length;
  }

  /** Refuses the messages that have waited too long, and returns the others. */
  refuseOverdue(messages: Message<Item, Outcome>[]): Message<Item, Outcome>[] {
    const oldest = performance.now() - this.#limits.waitMs;
    for (const late of messages.filter(({ since }) => since < oldest)) late.reject(refusals.busy());
    return messages.filter(({ since }) => since >= oldest);
  }
}

/** Gives each message its part of the batch's outcomes. */
export function answerAll<Outcome>(
  messages: Message<unknown, Outcome>[],
  outcomes: Outcome[],
): void {
  let start = 0;
  for (const { items, resolve } of messages)
    resolve(outcomes.slice(start, (start += items.length)));
}

export function failAll(messages: Pick<Message<unknown, never>, 'reject'>[], error: unknown): void {
  for (const { reject } of messages) reject(error);
}
