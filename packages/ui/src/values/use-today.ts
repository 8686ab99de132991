import { dayOf } from '@evcs/domain/time';
import { useSyncExternalStore } from 'react';

function everyMinute(check: () => void) {
  const timer = setInterval(check, 60_000);
  return () => clearInterval(timer);
}

/** Today in Shanghai. It moves on at midnight, as a screen may stay open for days. */
export const useToday = (): string => useSyncExternalStore(everyMinute, () => dayOf(new Date()));
