import { minuteMs } from '@evcs/domain/time';
import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { signOutBecause } from './sign-out.ts';

const signsOfLife = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

/** The server cannot tell a person from a screen that refreshes itself, so the console keeps the limit too. */
export function useIdleLimit(minutes: number | undefined) {
  useEffect(() => {
    if (!minutes) return undefined;
    // It goes by the clock, since a timer stands still while the computer sleeps.
    let seenAt = Date.now();
    const isOver = () => Date.now() - seenAt > minutes * minuteMs;
    const onLife = () => {
      if (!isOver()) seenAt = Date.now();
    };
    const timer = setInterval(() => {
      if (!isOver()) return;
      clearInterval(timer);
      void signOutBecause(
        t`You were signed out after ${minutes} minutes without use. Sign in again`,
      );
    }, 2000);
    for (const name of signsOfLife) addEventListener(name, onLife, true);
    return () => {
      clearInterval(timer);
      for (const name of signsOfLife) removeEventListener(name, onLife, true);
    };
  }, [minutes]);
}
