import { labels } from '@evcs/contract/labels';
import { Card, EmptyState, LoadingState, Ranking, useText, withUnit } from '@evcs/ui';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';

const titles = {
  city: msg`City ranking`,
  county: msg`County ranking`,
  operator: msg`Operator ranking`,
};

interface UsageRankingProps {
  groups: { key: string; name: string; energyKwh: string | null }[] | undefined;
  by: keyof typeof titles;
  hrefOf: (key: string) => string | undefined;
  actions?: ReactNode;
}

export function UsageRanking({ groups, by, hrefOf, actions }: UsageRankingProps) {
  const { t } = useLingui();
  const text = useText();
  const title = t(titles[by]);
  const items = groups?.map(({ key, name, energyKwh }) => ({
    key,
    name,
    value: energyKwh,
    href: hrefOf(key),
  }));
  return (
    <Card title={title} note={withUnit(text(labels.energy), 'kWh')} actions={actions}>
      {!items && <LoadingState />}
      {items &&
        (items.some(({ value }) => value !== null) ? (
          <Ranking title={title} items={items} />
        ) : (
          <EmptyState title={t`No energy is known for this range`} />
        ))}
    </Card>
  );
}
