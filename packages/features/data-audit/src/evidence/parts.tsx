import type { Tone } from '@evcs/domain/enums';
import { Card, CardSplit, type SumStep, SumSteps } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import classes from './evidence.module.css';

interface ExplanationProps {
  title: string;
  actions?: ReactNode;
  /** Each has its name and its sum. The last one is the comparison with the bound. */
  steps: SumStep[];
  children: ReactNode;
}

/** A picture of the doubt, beside its sum step by step. */
export function Explanation({ title, actions, steps, children }: ExplanationProps) {
  const { t } = useLingui();
  return (
    <CardSplit>
      <Card title={title} actions={actions}>
        {children}
      </Card>
      <Card title={t`How it was found`}>
        <SumSteps steps={steps} tone="danger" />
      </Card>
    </CardSplit>
  );
}

type Stretch = [from: number, to: number];

interface LanesProps {
  /** The part of the scale that is drawn. A bar that goes beyond it is cut off. */
  scale: Stretch;
  lanes: { name: ReactNode; value: string; tone: Tone; bar: Stretch; doubt?: Stretch }[];
  doubtLabel: string;
}

/** Bars on one scale, such as time or power, with the doubted part hatched. */
export function Lanes({ scale: [least, most], lanes, doubtLabel }: LanesProps) {
  const percent = (value: number) =>
    Math.min(100, Math.max(0, (100 * (value - least)) / (most - least)));
  const place = ([from, to]: Stretch) => ({
    left: `${percent(from)}%`,
    width: `${percent(to) - percent(from)}%`,
  });
  return (
    <div className={classes.lanes}>
      {lanes.map(({ name, value, tone, bar, doubt }, index) => (
        <div key={index}>
          <div className={classes.caption}>
            <span>{name}</span>
            <span>{value}</span>
          </div>
          <div className={classes.track} aria-hidden>
            <div data-tone={tone} style={place(bar)} />
            {doubt && <div className={classes.doubt} style={place(doubt)} />}
          </div>
        </div>
      ))}
      <div className={classes.legend}>
        <span className={classes.doubt} />
        {doubtLabel}
      </div>
    </div>
  );
}
