import { shownStates } from '@evcs/domain/enums';
import { formatNumber, useText } from '@evcs/ui';
import classes from './live-key.module.css';
import { type LiveState, stateColours, stateName } from './live-states.ts';

interface LiveKeyProps {
  counts: Record<LiveState, number> | undefined;
  onlyPresent?: boolean;
  className?: string;
}

/** The connectors in each state, which is also the key to the map's colours. */
export function LiveKey({ counts, onlyPresent, className = classes.row }: LiveKeyProps) {
  const text = useText();
  return (
    <dl className={className}>
      {shownStates
        .filter((state) => !onlyPresent || counts?.[state])
        .map((state) => (
          <div key={state}>
            <dt>
              <StateDot state={state} />
              {text(stateName(state))}
            </dt>
            <dd>{formatNumber(counts?.[state])}</dd>
          </div>
        ))}
    </dl>
  );
}

export const StateDot = ({ state }: { state: LiveState }) => (
  <span className={classes.dot} style={{ background: stateColours[state] }} />
);
