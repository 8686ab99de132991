import { refusals } from '../refusals.ts';

export const batchLimits = {
  /** Payloads written in one transaction, unless one message holds more. */
  written: 500,
  /** Payloads waiting, for one operator and kind. */
  waiting: 5000,
  /** Clients give up after 12 s, so a message that has waited this long is turned away. */
  waitMs: 8000,
};

/** One message's payloads, and its sender waiting for their outcomes. */
export interface Ticket<Item, Outcome> {
  items: Item[];
  since: number;
  resolve: (outcomes: Outcome[]) => void;
  reject: (error: unknown) => void;
}

/** One operator's messages of one kind, in the order of arrival. */
export class TicketQueue<Item, Outcome> {
  /** Payloads waiting. */
  size = 0;
  readonly #limits: typeof batchLimits;
  #tickets: Ticket<Item, Outcome>[] = [];

  constructor(limits: typeof batchLimits) {
    this.#limits = limits;
  }

  get since(): number {
    return this.#tickets[0]?.since ?? Infinity;
  }

  add(items: Item[]): Promise<Outcome[]> {
    if (this.size + items.length > this.#limits.waiting) return Promise.reject(refusals.busy());
    this.size += items.length;
    return new Promise((resolve, reject) => {
      this.#tickets.push({ items, since: performance.now(), resolve, reject });
    });
  }

  /** The first messages, up to `most` payloads, and at least one message. */
  take(most: number): Ticket<Item, Outcome>[] {
    let size = 0;
    const next = this.#tickets.findIndex(({ items }) => (size += items.length) > most);
    const taken = this.#tickets.splice(0, next === -1 ? Infinity : Math.max(next, 1));
    for (const { items } of taken) this.size -= items.length;
    return this.inTime(taken);
  }

  putBack(tickets: Ticket<Item, Outcome>[]): void {
    this.#tickets = [...tickets, ...this.#tickets];
    for (const { items } of tickets) this.size += items.length;
  }

  /** Turns away those that have waited too long, and answers the others. */
  inTime(tickets: Ticket<Item, Outcome>[]): Ticket<Item, Outcome>[] {
    const oldest = performance.now() - this.#limits.waitMs;
    for (const late of tickets.filter(({ since }) => since < oldest)) late.reject(refusals.busy());
    return tickets.filter(({ since }) => since >= oldest);
  }
}

/** Gives each ticket its part of their batch's outcomes. */
export function answerAll<Outcome>(tickets: Ticket<unknown, Outcome>[], outcomes: Outcome[]): void {
  let start = 0;
  for (const { items, resolve } of tickets) resolve(outcomes.slice(start, (start += items.length)));
}

export function failAll(tickets: Pick<Ticket<unknown, never>, 'reject'>[], error: unknown): void {
  for (const { reject } of tickets) reject(error);
}
