import { useEffect, useState } from 'react';
import { useSettings } from '../settings/settings-store.ts';
import classes from './progress-bar.module.css';

interface Pace {
  minimum: number;
  speedMs: number;
  trickleMs: number;
}

/** A thin bar across the top of the window, which creeps on while `active` and then completes. */
export function ProgressBar({ active, pace }: { active: boolean; pace: Pace }) {
  const enabled = useSettings((settings) => settings.theme.showProgressBar);
  const [share, setShare] = useState(0);
  if (active && share === 0) setShare(pace.minimum);

  useEffect(() => {
    const timer = active
      ? setInterval(() => setShare((done) => done + (1 - done) / 10), pace.trickleMs)
      : setTimeout(() => setShare(0), pace.speedMs);
    return () => clearTimeout(timer);
  }, [active, pace]);

  if (!enabled || share === 0) return null;
  return (
    <div
      aria-hidden
      className={classes.bar}
      data-done={!active || undefined}
      style={{ width: `${(active ? share : 1) * 100}%`, transitionDuration: `${pace.speedMs}ms` }}
    />
  );
}
