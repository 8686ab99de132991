import { setImmediate } from 'node:timers/promises';
import { sumBy } from 'es-toolkit/math';
import { type Owned, ownedBy } from '../../../platform/db/owned.ts';
import { isUnavailable } from '../../../platform/db/unavailable.ts';
import { OperatorsBusy } from '../../operators/index.ts';
import { answerAll, batchLimits, failAll, type Message, MessageQueue } from './message-queue.ts';
import type { BatchWriter } from './scheduler.ts';

/** Commits one operator's items, and gives an outcome for each. */
type Write<Item, Outcome> = (operatorId: string, items: Item[]) => Promise<Outcome[]>;

interface Options<Item, Outcome> {
  limits?: typeof batchLimits;
  shared?: {
    /** Commits several operators' items together. It may throw `OperatorsBusy`. */
    write: (items: Owned<Item>[]) => Promise<Outcome[]>;
    schedule: (writer: BatchWriter) => void;
    onFailure: (error: unknown) => void;
    /** From this many messages, a batch goes as two side by side, for kinds whose time is mostly the database's. */
    halvedFrom?: number;
  };
}

/** Divides operators' parts into two groups with about as many messages. */
function halves<Part extends { messages: unknown[] }>(parts: Part[]): Part[][] {
  const size = (some: Part[]) => sumBy(some, ({ messages }) => messages.length);
  const [first, second]: [Part[], Part[]] = [[], []];
  for (const part of parts) (size(first) <= size(second) ? first : second).push(part);
  return [first, second];
}

/**
 * Batches the messages that arrive while the previous batch is being written. With `shared`, a
 * batch holds an equal share of every operator's messages. An operator that is locked by other
 * work, or whose message fails, is written separately, so that it delays only itself.
 */
export function batched<Item extends object, Outcome>(
  write: Write<Item, Outcome>,
  { limits = batchLimits, shared }: Options<Item, Outcome> = {},
): Write<Item, Outcome> {
  type Queue = MessageQueue<Item, Outcome>;
  type Messages = Message<Item, Outcome>[];
  const queues = new Map<string, Queue>();
  const isolated = new Set<string>();
  const ready = () => [...queues].filter(([id, { size }]) => size > 0 && !isolated.has(id));

  async function settle(operatorId: string, queue: Queue, given: Messages): Promise<void> {
    const messages = queue.refuseOverdue(given);
    if (messages.length === 0) return;
    try {
      answerAll(
        messages,
        await write(
          operatorId,
          messages.flatMap(({ items }) => items),
        ),
      );
    } catch (error) {
      if (messages.length === 1 || isUnavailable(error)) return failAll(messages, error);
      // Halving finds the message at fault, and lets the others through.
      const half = Math.ceil(messages.length / 2);
      await settle(operatorId, queue, messages.slice(0, half));
      await settle(operatorId, queue, messages.slice(half));
    }
  }

  async function writeIsolated(operatorId: string, queue: Queue): Promise<void> {
    isolated.add(operatorId);
    await setImmediate();
    await settle(operatorId, queue, queue.take(limits.written));
    isolated.delete(operatorId);
    if (queue.size > 0) wake(operatorId, queue);
  }

  async function writeShared(
    parts: { id: string; queue: Queue; messages: Messages }[],
  ): Promise<void> {
    const all = parts.flatMap(({ messages }) => messages);
    if (!shared || all.length === 0) return;
    const batch = parts.flatMap(({ id, messages }) =>
      messages.flatMap(({ items }) => ownedBy(id, items)),
    );
    try {
      answerAll(all, await shared.write(batch));
    } catch (error) {
      if (isUnavailable(error)) return failAll(all, error);
      if (!(error instanceof OperatorsBusy)) shared.onFailure(error);
      for (const { id, queue, messages } of parts) {
        queue.putBack(messages);
        const isBlameless = error instanceof OperatorsBusy && !error.operatorIds.includes(id);
        if (!isBlameless) void writeIsolated(id, queue);
      }
    }
  }

  const writer: BatchWriter = {
    waiting: () => ({
      size: ready().reduce((sum, [, { size }]) => sum + size, 0),
      since: Math.min(...ready().map(([, { since }]) => since)),
    }),
    async write() {
      const share = limits.written / ready().length;
      const parts = ready().map(([id, queue]) => ({ id, queue, messages: queue.take(share) }));
      const isHalved =
        sumBy(parts, ({ messages }) => messages.length) >= (shared?.halvedFrom ?? Infinity);
      await Promise.all((isHalved ? halves(parts) : [parts]).map(writeShared));
    },
  };

  function wake(operatorId: string, queue: Queue): void {
    if (isolated.has(operatorId)) return;
    if (shared) shared.schedule(writer);
    else void writeIsolated(operatorId, queue);
  }

  return (operatorId, items) => {
    const queue = queues.get(operatorId) ?? new MessageQueue(limits);
    queues.set(operatorId, queue);
    const outcomes = queue.add(items);
    wake(operatorId, queue);
    return outcomes;
  };
}
