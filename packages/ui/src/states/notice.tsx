import type { Tone } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import classes from './states.module.css';

/** A sentence on a tint, for what must not be missed. */
export const Notice = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <div className={classes.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
    {children}
  </div>
);
