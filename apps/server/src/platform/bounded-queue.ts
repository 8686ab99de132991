import { codes } from '@evcs/contract/envelope';
import pLimit from 'p-limit';
import { busy, Refusal } from './refusal.ts';

interface Capacity {
  /** How many tasks run at once. */
  running: number;
  /** The room for running and waiting tasks together. A task takes one place unless it asks for more. */
  places: number;
}

export interface QueueLimits extends Capacity {
  /** Each caller waits first in a queue of its own, so a flood delays only its sender. */
  perCaller?: Capacity;
  /** A task that has waited longer than this is refused when its turn comes. */
  waitMs?: number;
}

const tooManyAtOnce = () =>
  new Refusal(codes.tooManyRequests, {
    zh: '同时进行的请求过多，请稍后再试',
    en: 'Too many calls at once; try again shortly',
  });

const createLane = ({ running, places }: Capacity) => ({ limit: pLimit(running), free: places });

/** Runs tasks in order within the limits. A full queue refuses with 503, and a caller's own with 429. */
export function boundedQueue({ perCaller, waitMs = Infinity, ...capacity }: QueueLimits) {
  const all = createLane(capacity);
  const lanes = new Map<string, typeof all>();

  return async <Result>(
    task: () => Promise<Result>,
    { caller = '', places = 1 } = {},
  ): Promise<Result> => {
    const own = perCaller && (lanes.get(caller) ?? createLane(perCaller));
    if (own && own.free < places) throw tooManyAtOnce();
    if (all.free < places) throw busy();
    const deadline = performance.now() + waitMs;
    const run = () =>
      all.limit(() => (performance.now() > deadline ? Promise.reject(busy()) : task()));
    all.free -= places;
    if (own) {
      own.free -= places;
      lanes.set(caller, own);
    }
    try {
      return await (own ? own.limit(run) : run());
    } finally {
      all.free += places;
      if (own) own.free += places;
      if (own?.free === perCaller?.places) lanes.delete(caller);
    }
  };
}
