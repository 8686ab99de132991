import { labels } from '@evcs/contract/labels';
import { Card, LoadingState, Ranking, useText, withUnit } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { type Grouping, groupings } from './stats.ts';

interface UsageRankingProps {
  groups: { key: string; name: string; energyKwh: string | null }[] | undefined;
  by: Grouping;
  hrefOf: (key: string) => string | undefined;
  actions?: ReactNode;
}

export function UsageRanking({ groups, by, hrefOf, actions }: UsageRankingProps) {
  const { t } = useLingui();
  const text = useText();
  const title = t(groupings[by].ranking);
  const items = groups?.map(({ key, name, energyKwh }) => ({
    key,
    name,
    value: energyKwh,
    href: hrefOf(key),
  }));
  return (
    <Card title={title} note={withUnit(text(labels.energy), 'kWh')} actions={actions}>
      {items ? <Ranking title={title} items={items} /> : <LoadingState />}
    </Card>
  );
}
