import { type StatsGrouping, statsGroupings, statsSorts } from '@evcs/contract/stats';
import { shareOf, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { groupings } from '../stats.ts';
import classes from './ranking.module.css';

export const canSort = (key: string) => statsSorts.some((sort) => sort === key);

export const groupingOf = (by: string | undefined) => statsGroupings.find((one) => one === by);

/** What a group opens into. */
export const finerThan = (by: StatsGrouping): StatsGrouping =>
  by === 'city' ? 'county' : 'station';

export function GroupingSelect({
  value,
  onChange,
}: {
  value: StatsGrouping;
  onChange: (by: string) => void;
}) {
  const { t } = useLingui();
  const text = useText();
  return (
    <NativeSelect
      size="xs"
      aria-label={t`Group by`}
      value={value}
      data={statsGroupings.map((by) => ({ value: by, label: text(groupings[by].label) }))}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export const LinkOrText = ({ href, children }: { href: string | undefined; children: ReactNode }) =>
  href ? (
    <Anchor href={href} inherit>
      {children}
    </Anchor>
  ) : (
    children
  );

interface Group {
  key?: string;
  name?: string;
  subtitle?: string;
}

export const GroupName = ({ group, href }: { group: Group; href: string | undefined }) => (
  <div className={classes.name}>
    <div title={group.name}>
      <LinkOrText href={href}>{group.name}</LinkOrText>
    </div>
    {group.subtitle && <small>{group.subtitle}</small>}
  </div>
);

type Value = string | number | null;

/** A figure beside a bar that shows it against the largest on the page. */
export const Meter = ({
  value,
  among,
  children,
}: {
  value: Value;
  among: Value[];
  children: ReactNode;
}) => (
  <span className={classes.meter}>
    <span aria-hidden>
      <span
        style={{
          width: `${Math.max(0, shareOf(value, Math.max(...among.map(Number))) ?? 0) * 100}%`,
        }}
      />
    </span>
    {children}
  </span>
);
