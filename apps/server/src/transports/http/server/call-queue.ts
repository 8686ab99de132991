import { codes } from '@evcs/contract/envelope';
import { busy, Refusal } from '../../../platform/refusal.ts';

import pLimit, { type LimitFunction } from 'p-limit';

export const queueLimits = {
  /** Fewer than the pool's connections, so that one caller's slow queries leave some to others. */
  caller: { running: 6, places: 500 },
  port: { running: 50, places: 1000 },
  /** A call takes a place for each of these in its body, which bounds the memory of those waiting. */
  placeBytes: 32 * 1024,
  /** A console gives up after 30 s. */
  waitMs: 20_000,
};

const tooManyAtOnce = () =>
  new Refusal(codes.tooManyRequests, {
    zh: '同时进行的请求过多，请稍后再试',
    en: 'Too many calls at once; try again shortly',
  });

/** A port's queue. Each caller waits first in a lane of its own, so a flood delays only its sender. */
export function callQueue(limits = queueLimits) {
  const port = { limit: pLimit(limits.port.running), places: 0 };
  const lanes = new Map<string, { limit: LimitFunction; places: number }>();

  return async <Result>(caller: string, bodyBytes: number, work: () => Promise<Result>) => {
    const places = Math.ceil(bodyBytes / limits.placeBytes) || 1;
    const lane = lanes.get(caller) ?? { limit: pLimit(limits.caller.running), places: 0 };
    if (lane.places + places > limits.caller.places) throw tooManyAtOnce();
    if (port.places + places > limits.port.places) throw busy();
    lanes.set(caller, lane);
    lane.places += places;
    port.places += places;
    const latest = performance.now() + limits.waitMs;
    try {
      return await lane.limit(() =>
        port.limit(() => (performance.now() > latest ? Promise.reject(busy()) : work())),
      );
    } finally {
      lane.places -= places;
      port.places -= places;
      if (lane.places === 0) lanes.delete(caller);
    }
  };
}
