import { setImmediate } from 'node:timers/promises';
import { type Owned, ownedBy } from '../../../platform/db/owned.ts';
import { isUnavailable } from '../../../platform/db/unavailable.ts';
import { OperatorsBusy } from '../../operators/index.ts';
import { answerAll, batchLimits, failAll, type Ticket, TicketQueue } from './ticket-queue.ts';
import type { Lane } from './turns.ts';

/** Commits one operator's items, and gives an outcome for each. */
type Write<Item, Outcome> = (operatorId: string, items: Item[]) => Promise<Outcome[]>;

interface Options<Item, Outcome> {
  limits?: typeof batchLimits;
  shared?: {
    /** Commits several operators' items together. It may throw `OperatorsBusy`. */
    write: (items: Owned<Item>[]) => Promise<Outcome[]>;
    askTurn: (lane: Lane) => void;
    onFailure: (error: unknown) => void;
  };
}

/**
 * Makes `write` take together the messages that came while the last batch was being written.
 * With `shared`, a batch holds an equal share of every operator's messages. An operator that is busy
 * with other work, or whose message fails, is written apart, where it delays only itself.
 */
export function batched<Item extends object, Outcome>(
  write: Write<Item, Outcome>,
  { limits = batchLimits, shared }: Options<Item, Outcome> = {},
): Write<Item, Outcome> {
  type Queue = TicketQueue<Item, Outcome>;
  type Tickets = Ticket<Item, Outcome>[];
  const queues = new Map<string, Queue>();
  const apart = new Set<string>();
  const ready = () => [...queues].filter(([id, { size }]) => size > 0 && !apart.has(id));

  async function settle(operatorId: string, queue: Queue, given: Tickets): Promise<void> {
    const tickets = queue.inTime(given);
    if (tickets.length === 0) return;
    try {
      answerAll(
        tickets,
        await write(
          operatorId,
          tickets.flatMap(({ items }) => items),
        ),
      );
    } catch (error) {
      if (tickets.length === 1 || isUnavailable(error)) return failAll(tickets, error);
      // Halving finds the message at fault, and lets the others through.
      const half = Math.ceil(tickets.length / 2);
      await settle(operatorId, queue, tickets.slice(0, half));
      await settle(operatorId, queue, tickets.slice(half));
    }
  }

  async function writeApart(operatorId: string, queue: Queue): Promise<void> {
    apart.add(operatorId);
    await setImmediate();
    await settle(operatorId, queue, queue.take(limits.written));
    apart.delete(operatorId);
    if (queue.size > 0) wake(operatorId, queue);
  }

  const lane: Lane = {
    waiting: () => ({
      size: ready().reduce((sum, [, { size }]) => sum + size, 0),
      since: Math.min(...ready().map(([, { since }]) => since)),
    }),
    async write() {
      const share = limits.written / ready().length;
      const parts = ready().map(([id, queue]) => ({ id, queue, tickets: queue.take(share) }));
      const batch = parts.flatMap(({ id, tickets }) =>
        tickets.flatMap(({ items }) => ownedBy(id, items)),
      );
      if (!shared || batch.length === 0) return;
      try {
        answerAll(
          parts.flatMap(({ tickets }) => tickets),
          await shared.write(batch),
        );
      } catch (error) {
        if (isUnavailable(error))
          return failAll(
            parts.flatMap(({ tickets }) => tickets),
            error,
          );
        if (!(error instanceof OperatorsBusy)) shared.onFailure(error);
        for (const { id, queue, tickets } of parts) {
          queue.putBack(tickets);
          const isBlameless = error instanceof OperatorsBusy && !error.operatorIds.includes(id);
          if (!isBlameless) void writeApart(id, queue);
        }
      }
    },
  };

  function wake(operatorId: string, queue: Queue): void {
    if (apart.has(operatorId)) return;
    if (shared) shared.askTurn(lane);
    else void writeApart(operatorId, queue);
  }

  return (operatorId, items) => {
    const queue = queues.get(operatorId) ?? new TicketQueue(limits);
    queues.set(operatorId, queue);
    const outcomes = queue.add(items);
    wake(operatorId, queue);
    return outcomes;
  };
}
