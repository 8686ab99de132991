import { queryFor } from '@evcs/api-client';
import {
  getStationTariff,
  type TariffPeriod,
  type TariffVersion,
} from '@evcs/contract/asset-details';
import { tariffKind } from '@evcs/domain/enums';
import { Card, CardSplit, formatTime, QueryFailure, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { TariffDay } from './tariff-day.tsx';
import classes from './tariff.module.css';

/** Today's prices, and any other version on a click. It shows nothing for a station that was never sent a tariff. */
export function StationTariff({ id }: { id: string }) {
  const { t } = useLingui();
  const text = useText();
  const [chosen, setChosen] = useState<TariffVersion>();
  const { data, error, refetch } = useQuery({
    ...queryFor(getStationTariff, { id, tariff: chosen?.id }),
    placeholderData: keepPreviousData,
  });
  const datesOf = useDateRange();
  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  if (!data?.versions.length) return null;

  const titleOf = ({ kind, fromDay, toDay }: TariffPeriod) =>
    [kind !== null && text(tariffKind.label(kind)), datesOf(fromDay, toDay)]
      .filter(Boolean)
      .join(' · ');
  const days = new Map<string, TariffPeriod[]>();
  for (const period of data.periods) {
    days.set(titleOf(period), [...(days.get(titleOf(period)) ?? []), period]);
  }
  const states = {
    current: <StatusBadge tone="success">{t`In force`}</StatusBadge>,
    coming: <StatusBadge tone="info">{t`Not yet in force`}</StatusBadge>,
    replaced: <StatusBadge tone="neutral">{t`Replaced`}</StatusBadge>,
    past: null,
  };
  return (
    <CardSplit>
      <Card
        title={chosen ? t`Tariff by time of day` : t`Today's tariff`}
        note={[chosen && datesOf(chosen.since, chosen.lastDay), t`yuan/kWh`]
          .filter(Boolean)
          .join(' · ')}
        actions={
          chosen && (
            <Button
              variant="default"
              size="compact-sm"
              onClick={() => setChosen(undefined)}
            >{t`Back to today`}</Button>
          )
        }
      >
        {days.size === 0 && (
          <Text c="dimmed">{t`None of the prices that its operator sent is for today.`}</Text>
        )}
        {[...days].map(([title, periods]) => (
          <TariffDay key={title} title={title} periods={periods} />
        ))}
      </Card>
      <Card title={t`Tariff history`}>
        <ul className={classes.versions}>
          {data.versions.map((version) => {
            const received = formatTime(version.receivedAt);
            return (
              <li key={version.id}>
                <button
                  type="button"
                  aria-pressed={version.id === chosen?.id}
                  onClick={() => setChosen(version)}
                >
                  <span>
                    {version.state === 'replaced'
                      ? version.since
                      : datesOf(version.since, version.lastDay)}
                    <small>{t`Received ${received}`}</small>
                  </span>
                  {states[version.state]}
                </button>
              </li>
            );
          })}
        </ul>
      </Card>
    </CardSplit>
  );
}

function useDateRange() {
  const { t } = useLingui();
  return (from: string | null, to: string | null) => {
    if (from && to) return `${from} – ${to}`;
    return from ? t`From ${from}` : to && t`Until ${to}`;
  };
}
