import { labels } from '@evcs/contract/labels';
import type { OutputOf } from '@evcs/contract/endpoint';
import { getPrices, getPriceSpread, priceLabels, type Prices } from '@evcs/contract/prices';
import {
  Card,
  CardSplit,
  type ColumnBuilders,
  EmptyState,
  ExportButton,
  formatNumber,
  formatPercent,
  KeyFigures,
  LoadingState,
  LocalTable,
  QueryFailure,
  ServerTable,
  shareOf,
  TrendChart,
  useCheckedQuery,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { sumBy } from 'es-toolkit/math';
import { asPercent } from '../key-figures.ts';
import { defaultStart, formatPeriod, periodLabels } from '../periods.ts';
import { type Question, QuestionPage, useQuestion } from '../question.tsx';
import {
  canSort,
  finerThan,
  GroupingSelect,
  groupingOf,
  GroupName,
  LinkOrText,
  Meter,
} from '../ranking/ranked-groups.tsx';
import { groupings, groupQuery, questionOf } from '../stats.ts';
import { PriceSpread, usePriceUnit } from './price-spread.tsx';

type Answer = OutputOf<typeof getPrices>;
type Row = Prices & { key?: string; name?: string; subtitle?: string };

const prices = [
  ['totalPrice', 'totalShare'],
  ['electricityPrice', 'electricityShare'],
  ['servicePrice', 'serviceShare'],
] as const;
const right = { align: 'right' } as const;

/** What a kWh cost: by group, over time, by band, and how the stations' prices are spread. */
export function PricesPage() {
  const { t } = useLingui();
  const text = useText();
  const unit = usePriceUnit();
  const question = useQuestion(defaultStart.month);
  const { query } = question;
  const by = groupingOf(query.by) ?? (query.cityCode ? 'county' : 'city');
  const asked = { by, sort: '-totalPrice', pageSize: '20', period: 'month', ...query };
  const result = useCheckedQuery(getPrices, asked);
  const answer = result.isStale ? undefined : result.data;
  // It sums every station, so it comes by itself, and is not asked for again with each sort or page.
  const spreadResult = useCheckedQuery(getPriceSpread, query);
  const ofStations = spreadResult.isStale ? undefined : spreadResult.data;
  const [page, pageSize] = [Number(query.page ?? 1), Number(asked.pageSize)];
  const totals = answer?.totals;

  function priceFigure([price, stated]: (typeof prices)[number]) {
    const share = formatPercent(totals?.[stated]);
    return {
      label: text(priceLabels[price]),
      value: totals?.[price],
      unit,
      hint: t`Money ÷ energy, over the orders that state that money. Refunds are not taken off.`,
      note: totals?.orders ? t`Counts ${share} of orders` : undefined,
    };
  }
  const share = formatPercent(totals?.bandShare);
  const stations = formatNumber(ofStations?.spread?.stations);
  return (
    <QuestionPage
      question={question}
      result={result}
      tools={<ExportButton path={getPrices.path} input={answer && result.input} />}
    >
      <KeyFigures
        loading={!answer}
        figures={[
          ...prices.map(priceFigure),
          {
            label: t`Median station`,
            value: ofStations?.spread?.median,
            unit,
            hint: t`Half of the stations charge less than this in all. Only those that sold at least 100 kWh count.`,
            note: ofStations?.spread ? t`Of ${stations} stations` : undefined,
          },
          {
            label: text(priceLabels.valleyShare),
            ...asPercent(totals?.valleyShare),
            hint: t`The valley's energy ÷ the energy whose bands are known.`,
            note: totals?.orders ? t`Bands are known for ${share} of the energy` : undefined,
          },
        ]}
      />
      {totals?.orders === 0 ? (
        <Card>
          <EmptyState title={t`No booked orders in this range`} />
        </Card>
      ) : (
        <>
          <GroupPrices
            answer={answer}
            question={question}
            by={by}
            shown={{ sort: asked.sort, page, pageSize }}
          />
          <CardSplit>
            <PriceTrend
              trend={answer?.trend}
              period={asked.period}
              onPeriod={(period) => question.change({ period, page: query.page })}
            />
            <BandPrices bands={answer?.bands} />
          </CardSplit>
          {spreadResult.error ? (
            <Card>
              <QueryFailure error={spreadResult.error} onRetry={spreadResult.retry} />
            </Card>
          ) : (
            <PriceSpread answer={ofStations} query={questionOf(query)} />
          )}
        </>
      )}
    </QuestionPage>
  );
}

interface GroupPricesProps {
  answer: Answer | undefined;
  question: Question;
  by: keyof typeof groupings;
  shown: { sort: string; page: number; pageSize: number };
}

function GroupPrices({ answer, question, by, shown }: GroupPricesProps) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const unit = usePriceUnit();
  const title = t`Prices compared`;
  const partOf = ({ key }: Row) => (key === undefined ? {} : groupQuery(by, key));
  const among = answer?.items.map(({ totalPrice }) => totalPrice) ?? [];

  function nameOf(row: Row) {
    const part = partOf(row);
    const href =
      part && linkTo('prices', { ...questionOf(question.query), ...part, by: finerThan(by) });
    return row.key ? <GroupName group={row} href={href} /> : t`Total`;
  }
  const columns = (column: ColumnBuilders<Row>) => [
    column.custom('name', groupings[by].label, nameOf),
    column.custom(
      'totalPrice',
      priceLabels.totalPrice,
      ({ key, totalPrice }) =>
        key && totalPrice ? (
          <Meter value={totalPrice} among={among}>
            {totalPrice}
          </Meter>
        ) : (
          totalPrice
        ),
      { ...right, unit },
    ),
    column.number('electricityPrice', priceLabels.electricityPrice, { unit }),
    column.number('servicePrice', priceLabels.servicePrice, { unit }),
    column.custom(
      'valleyShare',
      priceLabels.valleyShare,
      (row) => formatPercent(row.valleyShare),
      right,
    ),
    column.energy('energyKwh', labels.energy),
    column.custom(
      'orders',
      t`Booked orders`,
      (row) => (
        <LinkOrText href={question.linksOf(partOf(row)).orders}>
          {formatNumber(row.orders)}
        </LinkOrText>
      ),
      right,
    ),
    ...prices.map(([, key]) =>
      column.custom(key, priceLabels[key], (row) => formatPercent(row[key]), right),
    ),
  ];
  return (
    <Card
      flush
      title={title}
      actions={<GroupingSelect value={by} onChange={(next) => question.change({ by: next })} />}
    >
      <ServerTable<Row>
        title={title}
        rows={answer?.items}
        rowKey={({ key = '' }) => key}
        columns={columns}
        totals={answer?.totals}
        total={answer?.total}
        shown={shown}
        canSort={canSort}
        onChange={question.change}
      />
    </Card>
  );
}

interface PriceTrendProps {
  trend: Answer['trend'] | undefined;
  period: string;
  onPeriod: (period: string) => void;
}

function PriceTrend({ trend, period, onPeriod }: PriceTrendProps) {
  const { t } = useLingui();
  const text = useText();
  const unit = usePriceUnit();
  const title = t`Prices over time`;
  const options = (['day', 'week', 'month', 'quarter'] as const).map((value) => ({
    value,
    label: t(periodLabels[value]),
  }));
  return (
    <Card
      title={title}
      actions={
        <SegmentedControl<string>
          size="xs"
          aria-label={t`Period`}
          data={options}
          value={period}
          onChange={onPeriod}
        />
      }
    >
      {trend ? (
        <TrendChart
          title={title}
          periods={trend.map((point) => formatPeriod(point.period))}
          series={prices.map(([price]) => ({
            label: text(priceLabels[price]),
            kind: 'line',
            unit,
            places: 4,
            values: trend.map((point) => point[price]),
          }))}
        />
      ) : (
        <LoadingState />
      )}
    </Card>
  );
}

function BandPrices({ bands }: { bands: Answer['bands'] | undefined }) {
  const { t } = useLingui();
  const unit = usePriceUnit();
  const title = t`By time of use`;
  const whole = sumBy(bands ?? [], ({ energyKwh }) => Number(energyKwh));
  return (
    <Card flush title={title} note={unit}>
      {bands?.length === 0 ? (
        <EmptyState title={t`No order states its bands`} />
      ) : (
        <LocalTable
          title={title}
          rows={bands}
          rowKey={({ key }) => key}
          columns={(column) => [
            column.custom('band', priceLabels.band, ({ name }) => name),
            column.custom(
              'share',
              t`Share of energy`,
              ({ energyKwh }) => formatPercent(shareOf(energyKwh, whole)),
              right,
            ),
            column.number('totalPrice', priceLabels.totalPrice),
            column.number('electricityPrice', priceLabels.electricityPrice),
          ]}
        />
      )}
    </Card>
  );
}
