import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { type getPriceSpread, priceLabels } from '@evcs/contract/prices';
import {
  Card,
  CardSplit,
  EmptyState,
  LocalTable,
  measureWord,
  type Query,
  TrendChart,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { signedPercent } from '../change.tsx';
import { GroupName } from '../ranking/ranked-groups.tsx';

export function usePriceUnit() {
  const { t } = useLingui();
  return t`¥/kWh`;
}

/** How many stations charge each price, and the stations that are far from the rest. */
export function PriceSpread({
  answer,
  query,
}: {
  answer: OutputOf<typeof getPriceSpread> | undefined;
  query: Query;
}) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  if (!answer?.spread || answer.spread.stations < 2) return null;
  const { lowest, lowerQuartile, upperQuartile, highest, steps } = answer.spread;
  const title = t`Stations by total price`;
  const outliersTitle = t`Price outliers`;
  return (
    <CardSplit>
      <Card
        title={title}
        note={t`From ¥${lowest} to ¥${highest}; the middle half from ¥${lowerQuartile} to ¥${upperQuartile}`}
      >
        <TrendChart
          title={title}
          periods={steps.map(({ from }) => `¥${from.slice(0, -2)}+`)}
          series={[
            {
              label: text(labels.stations),
              unit: measureWord('座'),
              kind: 'bar',
              values: steps.map(({ stations }) => stations),
            },
          ]}
        />
      </Card>
      <Card flush title={outliersTitle}>
        {answer.outliers.length === 0 ? (
          <EmptyState title={t`No station is far from the rest`} />
        ) : (
          <LocalTable
            title={outliersTitle}
            rows={answer.outliers}
            rowKey={({ key }) => key}
            extraRows={5}
            columns={(column) => [
              column.custom(
                'station',
                labels.station,
                (row) => (
                  <GroupName
                    group={row}
                    href={linkTo('prices', { ...query, station: row.key, by: 'station' })}
                  />
                ),
                { maxWidth: 190 },
              ),
              column.number('totalPrice', priceLabels.totalPrice),
              column.custom(
                'onMedian',
                t`On the median`,
                ({ onMedian }) => signedPercent(onMedian),
                { align: 'right' },
              ),
            ]}
          />
        )}
      </Card>
    </CardSplit>
  );
}
