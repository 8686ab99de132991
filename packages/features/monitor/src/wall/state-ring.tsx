import { shownStates } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import { Pie, PieChart } from 'recharts';
import { type LiveState, stateColours } from '../station-map/live-states.ts';
import classes from './wall.module.css';

interface StateRingProps {
  counts: Record<LiveState, number> | undefined;
  children: ReactNode;
}

/** Shows each state's share of the connectors, around its children. */
export function StateRing({ counts, children }: StateRingProps) {
  const parts = shownStates
    .map((state) => ({ value: counts?.[state] ?? 0, fill: stateColours[state] }))
    .filter(({ value }) => value > 0);
  return (
    <div className={classes.ring}>
      <PieChart
        width={200}
        height={200}
        style={{ position: 'absolute', inset: 0, width: '100%', height: '100%' }}
        margin={{}}
        accessibilityLayer={false}
      >
        <Pie
          data={parts.length > 0 ? parts : [{ value: 1, fill: stateColours.unknown }]}
          innerRadius={82}
          outerRadius={100}
          startAngle={90}
          endAngle={-270}
          stroke="none"
          rootTabIndex={-1}
          isAnimationActive={false}
        />
      </PieChart>
      {children}
    </div>
  );
}
