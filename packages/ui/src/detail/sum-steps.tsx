import type { Tone } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import classes from './sum-steps.module.css';

export type SumStep = [name: string, sum: ReactNode];

/** A sum, step by step. The last step is its outcome, and has the tone. */
export const SumSteps = ({ steps, tone }: { steps: SumStep[]; tone: Tone }) => (
  <ol className={classes.steps} data-tone={tone}>
    {steps.map(([name, sum]) => (
      <li key={name}>
        <span>{name}</span>
        <b>{sum}</b>
      </li>
    ))}
  </ol>
);
