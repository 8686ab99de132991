import { PassThrough } from 'node:stream';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { watchOrders } from '@evcs/contract/live';
import type { Scope } from '@evcs/domain/scope';
import type { LiveChange, LiveChanges, LiveTopic } from '../../platform/live.ts';
import { Streamed } from '../../platform/export/streamed.ts';

type Filters = ParsedInputOf<typeof watchOrders>;

const flushMs = 500;
const heartbeatMs = 10_000;
/**
 * A stream ends after this time. The client then reconnects, which checks its sign-in, permission
 * and scope again.
 */
const lifetimeMs = 50_000;
const maxUnreadBytes = 512;

function concerns({ operatorId, places }: LiveChange, scope: Scope, filters: Filters): boolean {
  if (scope.kind === 'operator' && scope.operatorId !== operatorId) return false;
  if (filters.operatorId && filters.operatorId !== operatorId) return false;
  return places.some(
    ({ stationId, cityCode, countyCode }) =>
      (scope.kind !== 'regions' ||
        scope.regionCodes.some((code) => code === cityCode || code === countyCode)) &&
      (!filters.cityCode || filters.cityCode === cityCode) &&
      (!filters.countyCode || filters.countyCode === (countyCode ?? cityCode)) &&
      (!filters.station || filters.station === String(stationId)),
  );
}

/** Server-sent events: `ready` once, then `changed` at most twice a second. A reader that stalls is dropped. */
export function streamChanges(
  changes: LiveChanges,
  topic: LiveTopic,
  scope: Scope,
  filters: Filters,
): Streamed {
  const body = new PassThrough({ highWaterMark: maxUnreadBytes });
  const send = (text: string): void => {
    if (body.writable && !body.write(text)) body.destroy();
  };
  let hasChanged = false;
  const onMissed = (): void => void (hasChanged = true);
  const onChange = (change: LiveChange): void => {
    hasChanged ||= change.topic === topic && concerns(change, scope, filters);
  };
  changes.on('change', onChange).on('missed', onMissed);

  const timers = [
    setInterval(() => {
      if (hasChanged) send(`event: changed\ndata: ${topic}\n\n`);
      hasChanged = false;
    }, flushMs),
    setInterval(() => send(': alive\n\n'), heartbeatMs),
    setTimeout(() => body.end(), lifetimeMs),
  ];
  body.on('close', () => {
    changes.off('change', onChange).off('missed', onMissed);
    for (const timer of timers) clearTimeout(timer);
  });
  send(`event: ready\ndata: ${topic}\n\n`);
  // The second header keeps nginx from holding events back.
  return new Streamed(body, { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
}
