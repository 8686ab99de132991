import { useSyncExternalStore } from 'react';

function everySecond(check: () => void) {
  const timer = setInterval(check, 1000);
  return () => clearInterval(timer);
}

/** Something read off the clock. It renders again only when that changes. */
export const useClock = <Reading extends string | number | boolean>(read: (now: Date) => Reading) =>
  useSyncExternalStore(everySecond, () => read(new Date()));
