import { setImmediate } from 'node:timers/promises';
import { FeedRefusal, ret } from '@evcs/cec102';
import type { Write } from '../../workflows/feed/receive-writers.ts';

export const batchLimits = {
  /** Payloads written in one transaction, unless one message holds more. */
  written: 500,
  /** Payloads waiting, for one operator and kind. */
  waiting: 5000,
  /** Clients give up after 12 s, so a message that has waited this long is turned away. */
  waitMs: 8000,
};

interface Ticket<Item, Outcome> extends PromiseWithResolvers<Outcome[]> {
  items: Item[];
  since: number;
}

const busy = () =>
  new FeedRefusal(ret.busy, {
    zh: '平台繁忙，请稍后重试',
    en: 'The platform is busy; try again later',
  });

/**
 * Makes `write` take together the messages that came while its last batch was being written.
 * Each operator has its own queue, which keeps the order of arrival.
 */
export function batched<Item, Outcome>(
  write: Write<Item, Outcome>,
  limits = batchLimits,
): Write<Item, Outcome> {
  interface Queue {
    tickets: Ticket<Item, Outcome>[];
    size: number;
  }
  const queues = new Map<string, Queue>();

  async function settle(operatorId: string, given: Queue['tickets']): Promise<void> {
    const oldest = performance.now() - limits.waitMs;
    for (const late of given.filter(({ since }) => since < oldest)) late.reject(busy());
    const tickets = given.filter(({ since }) => since >= oldest);
    if (tickets.length === 0) return;
    try {
      const outcomes = await write(
        operatorId,
        tickets.flatMap(({ items }) => items),
      );
      let start = 0;
      for (const { items, resolve } of tickets) {
        resolve(outcomes.slice(start, (start += items.length)));
      }
    } catch (error) {
      if (tickets.length === 1) return tickets[0]?.reject(error);
      // Halving finds the message at fault, and lets the others through.
      const half = Math.ceil(tickets.length / 2);
      await settle(operatorId, tickets.slice(0, half));
      await settle(operatorId, tickets.slice(half));
    }
  }

  async function drain(operatorId: string, queue: Queue): Promise<void> {
    while (queue.tickets.length > 0) {
      await setImmediate();
      let size = 0;
      const next = queue.tickets.findIndex(({ items }) => (size += items.length) > limits.written);
      const batch = queue.tickets.splice(0, next === -1 ? Infinity : Math.max(next, 1));
      for (const { items } of batch) queue.size -= items.length;
      await settle(operatorId, batch);
    }
    queues.delete(operatorId);
  }

  return async (operatorId, items) => {
    const queue = queues.get(operatorId) ?? { tickets: [], size: 0 };
    if (queue.size + items.length > limits.waiting) throw busy();
    const ticket = { ...Promise.withResolvers<Outcome[]>(), items, since: performance.now() };
    queue.tickets.push(ticket);
    queue.size += items.length;
    if (!queues.has(operatorId)) {
      queues.set(operatorId, queue);
      void drain(operatorId, queue);
    }
    return ticket.promise;
  };
}
