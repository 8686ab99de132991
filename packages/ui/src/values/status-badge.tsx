import type { Tone } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import classes from './values.module.css';

export const StatusBadge = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <span className={classes.badge} data-tone={tone}>
    {children}
  </span>
);
