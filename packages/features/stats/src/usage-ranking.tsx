import { Card, LoadingState, Ranking, withUnit } from '@evcs/ui';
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
  const title = t(groupings[by].ranking);
  const items = groups?.map(({ key, name, energyKwh }) => ({
    key,
    name,
    value: energyKwh,
    href: hrefOf(key),
  }));
  return (
    <Card title={title} note={withUnit(t`Energy`, 'kWh')} actions={actions}>
      {items ? <Ranking title={title} items={items} /> : <LoadingState />}
    </Card>
  );
}
