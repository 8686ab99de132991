import { formatDateTime } from '@evcs/domain/time';
import { t } from '@lingui/core/macro';
import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

/** One timer for a page of hundreds of ages, each of which is drawn again only when its minute changes. */
function onTick(listener: () => void) {
  listeners.add(listener);
  timer ??= setInterval(() => listeners.forEach((tell) => tell()), 5000);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

function spanText(allMinutes: number): string {
  const minutes = allMinutes % 60;
  const hours = Math.floor(allMinutes / 60) % 24;
  const days = Math.floor(allMinutes / 1440);
  if (allMinutes < 1) return t`under 1 min`;
  if (days > 0) return t`${days} d ${hours} h`;
  return hours > 0 ? t`${hours} h ${minutes} min` : t`${minutes} min`;
}

function agoText(minutes: number): string {
  const span = spanText(minutes);
  return minutes < 1 ? t`just now` : t`${span} ago`;
}

/** How long it has been since `at`, or with `ago` how long ago that was. */
export function Age({ at, ago }: { at: string; ago?: boolean }) {
  const minutes = useSyncExternalStore(onTick, () =>
    Math.floor((Date.now() - Date.parse(at)) / 60_000),
  );
  return (
    <time dateTime={at} title={formatDateTime(new Date(at))}>
      {ago ? agoText(minutes) : spanText(minutes)}
    </time>
  );
}

export const Span = ({ from, to }: { from: string; to: string }) =>
  spanText(Math.floor((Date.parse(to) - Date.parse(from)) / 60_000));
