import { ApiError, queryFor } from '@evcs/api-client';
import { type CorrectionEffect, previewCorrection } from '@evcs/contract/asset-history';
import { assetLabels } from '@evcs/contract/assets';
import { labels, valueLabels } from '@evcs/contract/labels';
import { formatNumber, LoadingState, LocalTable, Notice, textOf, withUnit, yuan } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

/** One row for each figure that moves in each place. */
function movedFigures({ places }: CorrectionEffect) {
  const figures = [
    ['stations', textOf(labels.stations), 0],
    ['piles', textOf(labels.piles), 0],
    ['connectors', textOf(labels.connectors), 0],
    ['ratedKw', withUnit(textOf(assetLabels.ratedPower), 'kW'), 1],
    ['orders', t`Booked orders`, 0],
    ['energyKwh', withUnit(textOf(labels.energy), 'kWh'), 3],
    ['totalAmount', withUnit(textOf(labels.total), yuan), 2],
  ] as const;
  return places.flatMap(({ cityCode, cityName, countyCode, countyName, before, after }) =>
    figures
      .filter(([key]) => before[key] !== after[key])
      .map(([key, figure, decimals]) => ({
        id: `${cityCode} ${countyCode} ${key}`,
        cityName: cityName ?? textOf(valueLabels.unknown),
        countyName,
        figure,
        before: formatNumber(before[key], decimals),
        after: formatNumber(after[key], decimals),
      })),
  );
}

/** Shows which figures a correction would move, before it is made. */
export function CorrectionPreview(input: { id: string; from?: string }) {
  // The server makes the whole correction and rolls it back, so it is asked only once for each day.
  const { data: effect, error } = useQuery({
    ...queryFor(previewCorrection, input),
    staleTime: 'static',
    gcTime: 0,
  });
  if (error) {
    const problem = error instanceof ApiError ? error.fields.from : undefined;
    return <Notice tone="danger">{problem ?? error.message}</Notice>;
  }
  if (!effect) return <LoadingState />;

  const { from, to } = effect;
  const rows = movedFigures(effect);
  const orders = [
    { count: effect.ordersRecounted, label: t`Orders that move to another place, type or station` },
    { count: effect.ordersHeld, label: t`Orders whose energy becomes impossible` },
    { count: effect.ordersReleased, label: t`Held orders that can now be booked` },
  ].filter(({ count }) => count > 0);
  return (
    <Stack gap={8} role="group" aria-label={t`What will move`}>
      <Text fw={600}>{t`What will move`}</Text>
      {rows.length > 0 ? (
        <>
          <Text size="sm" c="dimmed">
            {t`For the stations that it touches: what was in service on ${from}, and the orders from then to ${to}.`}
          </Text>
          <LocalTable
            title={t`What will move`}
            rows={rows}
            rowKey={({ id }) => id}
            columns={(column) => [
              column.place(),
              column.custom('name', t`Figure`, ({ figure }) => figure),
              column.custom('present', t`As it stands`, ({ before }) => before, { align: 'right' }),
              column.custom('corrected', t`Once corrected`, ({ after }) => after, {
                align: 'right',
              }),
            ]}
          />
        </>
      ) : (
        <Text size="sm" c="dimmed">
          {t`No place's totals move for ${from}. Figures by type, site kind or station still may.`}
        </Text>
      )}
      {orders.map(({ count, label }) => (
        <Notice key={label} tone="warning">
          {label} <strong>{formatNumber(count)}</strong>
        </Notice>
      ))}
    </Stack>
  );
}
