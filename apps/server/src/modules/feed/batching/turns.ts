import { setImmediate } from 'node:timers/promises';

/** One kind of message, which has batches to write. */
export interface Lane {
  /** How many payloads wait, and since when. */
  waiting: () => { size: number; since: number };
  /** Writes one batch, and never throws. */
  write: () => Promise<void>;
}

/** How long a rare kind gathers while a busy one keeps the database at work. */
const gatherMs = 40;

/**
 * Lets lanes write one at a time, so that their batches grow with the load and do not fight for locks.
 * The fullest goes first, unless another has waited long enough. Call the answer when a lane has work.
 */
export function takeTurns(): (lane: Lane) => void {
  const lanes = new Set<Lane>();
  let isRunning = false;

  function next(): Lane | undefined {
    const ready = [...lanes]
      .map((lane) => ({ lane, ...lane.waiting() }))
      .filter(({ size }) => size > 0);
    const isOverdue = ready.some(({ since }) => since < performance.now() - gatherMs);
    return ready.toSorted((a, b) => (isOverdue ? a.since - b.since : b.size - a.size))[0]?.lane;
  }

  async function run(): Promise<void> {
    for (;;) {
      await setImmediate();
      const lane = next();
      if (!lane) break;
      await lane.write();
    }
    isRunning = false;
  }

  return (lane) => {
    lanes.add(lane);
    if (isRunning) return;
    isRunning = true;
    void run();
  };
}
