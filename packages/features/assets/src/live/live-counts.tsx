import type { LiveCounts } from '@evcs/contract/equipment';
import { operatorLabels } from '@evcs/contract/operators';
import { connectorStatus, shownStates } from '@evcs/domain/enums';
import { formatNumber, formatPercent, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { UnstyledButton } from '@mantine/core';
import classes from './live.module.css';
import { describeStatus } from './live-status.tsx';
import { StateIcon } from './state-icon.tsx';

type LiveCountsProps = { counts: LiveCounts | undefined } & (
  | { chosen: string | undefined; onChoose: (status: string | undefined) => void }
  | { linkTo: (status: string) => string | undefined }
);

/** How many connectors are in each state. Each count sets the `status` filter, or links to a page with it. */
export function LiveCountBar({ counts, ...use }: LiveCountsProps) {
  const { t } = useLingui();
  const text = useText();
  return (
    <div className={classes.counts} role="group" aria-label={t`Connectors by state`}>
      {shownStates.map((state) => {
        const status = state === 'unknown' ? null : connectorStatus.code[state];
        const value = String(status ?? state);
        const { label, tone } = describeStatus(status);
        const look = {
          className: classes.count,
          'data-tone': tone,
          children: (
            <>
              <span>
                <StateIcon status={status} />
                {text(label)}
              </span>{' '}
              <b>{formatNumber(counts?.[state])}</b>
            </>
          ),
        };
        if ('linkTo' in use)
          return <UnstyledButton key={state} component="a" href={use.linkTo(value)} {...look} />;
        const isChosen = value === use.chosen;
        return (
          <UnstyledButton
            key={state}
            aria-pressed={isChosen}
            onClick={() => use.onChoose(isChosen ? undefined : value)}
            {...look}
          />
        );
      })}
      <div
        className={classes.count}
        title={t`Connectors that are not offline ÷ those whose status is known.`}
      >
        <span>{text(operatorLabels.onlineRate)}</span> <b>{formatPercent(counts?.onlineRate)}</b>
      </div>
    </div>
  );
}
