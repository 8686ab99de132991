import { queryFor } from '@evcs/api-client';
import { getStats } from '@evcs/contract/stats';
import { usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { groupings, groupQuery } from '../stats.ts';
import { UsageRanking } from '../usage-ranking.tsx';
import { Home, type HomeSlots } from './home.tsx';
import { RecentUse } from './recent-use.tsx';

/** For the platform's staff, who think in operators. */
export const OperationsHome = (slots: Partial<HomeSlots>) => (
  <Home {...slots}>
    <RecentUse
      choose={(all) => [
        all.energy,
        all.orders,
        all.total,
        all.hours,
        all.timeUtilisation,
        all.powerUtilisation,
      ]}
      ranking={(range) => <Leaders range={range} />}
    />
  </Home>
);

function Leaders({ range }: { range: { from: string; to: string } }) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const [by, setBy] = useState<'operator' | 'city'>('operator');
  const { data } = useQuery(queryFor(getStats, { ...range, by }));
  const options = (['operator', 'city'] as const).map((value) => ({
    value,
    label: text(groupings[value].label),
  }));
  function hrefOf(key: string) {
    const group = groupQuery(by, key);
    return (
      group && linkTo(by === 'city' ? 'cityDayStats' : 'operatorDayStats', { ...range, ...group })
    );
  }
  return (
    <UsageRanking
      groups={data?.groups}
      by={by}
      hrefOf={hrefOf}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t`Rank by`}
          data={options}
          value={by}
          onChange={setBy}
        />
      }
    />
  );
}
