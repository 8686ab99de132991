import { setImmediate } from 'node:timers/promises';
import { sumBy } from 'es-toolkit/math';

/** The batcher of one kind of message, as the scheduler sees it. */
export interface BatchWriter {
  /** How many payloads wait, and since when. */
  waiting: () => { size: number; since: number };
  /** Writes one batch, and never throws. */
  write: () => Promise<void>;
}

/** The time for which a rare kind of message may wait while busier kinds are written. */
const gatherMs = 40;
/** The most turns of the event loop for which a batch waits while messages go on joining it. */
const gatherTurns = 16;

/**
 * Lets the batchers write one at a time, so that batches grow with the load and do not compete for
 * locks. The fullest goes first, unless another has waited too long. Call the returned function
 * when a batcher has work.
 */
export function createScheduler(): (writer: BatchWriter) => void {
  const writers = new Set<BatchWriter>();
  let isRunning = false;

  function next(): BatchWriter | undefined {
    const ready = [...writers]
      .map((writer) => ({ writer, ...writer.waiting() }))
      .filter(({ size }) => size > 0);
    const isOverdue = ready.some(({ since }) => since < performance.now() - gatherMs);
    return ready.toSorted((a, b) => (isOverdue ? a.since - b.since : b.size - a.size))[0]?.writer;
  }

  /** Lets the calls that have already arrived be read, since a batch costs as much as dozens of its messages. */
  async function gather(): Promise<void> {
    for (let turn = 0, size = -1; turn < gatherTurns; turn++) {
      await setImmediate();
      const before = size;
      size = sumBy([...writers], (writer) => writer.waiting().size);
      if (size === before) return;
    }
  }

  async function run(): Promise<void> {
    for (;;) {
      await gather();
      const writer = next();
      if (!writer) break;
      await writer.write();
    }
    isRunning = false;
  }

  return (writer) => {
    writers.add(writer);
    if (isRunning) return;
    isRunning = true;
    void run();
  };
}
