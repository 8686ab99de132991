import { labels } from '@evcs/contract/labels';
import { getAnalysis, getStats, type PeriodFigures, statsLabels } from '@evcs/contract/stats';
import {
  Card,
  columnBuilders,
  type ColumnBuilders,
  EmptyState,
  ExportButton,
  formatNumber,
  formatPercent,
  KeyFigures,
  ServerTable,
  textOf,
  usageFigures,
  useCheckedQuery,
  usePage,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Group, NativeSelect, SegmentedControl } from '@mantine/core';
import { Change } from '../change.tsx';
import { ComparisonNotes } from '../comparison-notes.tsx';
import { Formulas } from '../formulas.tsx';
import { keyFigures } from '../key-figures.ts';
import { defaultStart } from '../periods.ts';
import { type Question, QuestionPage, useQuestion } from '../question.tsx';
import { groupings, groupQuery, orUnknown, questionOf } from '../stats.ts';
import {
  canSort,
  finerThan,
  GroupingSelect,
  groupingOf,
  GroupName,
  LinkOrText,
  Meter,
} from './ranked-groups.tsx';

type Row = PeriodFigures & { key?: string; name?: string; subtitle?: string; rank?: number };
type Links = (row: Row) => ReturnType<Question['linksOf']>;

const right = { align: 'right' } as const;

/** A figure that groups can be ranked by is a column whose key the server can sort by. */
function figureColumns(column: ColumnBuilders<Row>, linksOf: Links) {
  const usage = usageFigures(undefined);
  const counted = (key: 'orders' | 'stations', label: string) =>
    column.custom(
      key,
      label,
      (row) => (
        <LinkOrText href={row[key] ? linksOf(row)[key] : undefined}>
          {formatNumber(row[key])}
        </LinkOrText>
      ),
      right,
    );
  const share = (key: 'timeUtilisation' | 'powerUtilisation') =>
    column.custom(key, statsLabels[key], (row) => formatPercent(row[key]), right);
  return [
    column.energy('energyKwh', usage.energyKwh.label),
    column.custom(
      'onPrevious.energyKwh',
      statsLabels.energyVsPrevious,
      (row) => <Change value={row.onPrevious.energyKwh} base={row.onPrevious.base} />,
      right,
    ),
    column.custom(
      'onYearBefore.energyKwh',
      statsLabels.energyYearOnYear,
      (row) => <Change value={row.onYearBefore.energyKwh} base={row.onYearBefore.base} />,
      right,
    ),
    counted('orders', usage.orders.label),
    share('timeUtilisation'),
    share('powerUtilisation'),
    column.money('totalAmount', usage.totalAmount.label),
    column.money('electricityFee', usage.electricityFee.label),
    column.money('serviceFee', usage.serviceFee.label),
    column.money('refundAmount', statsLabels.refunds),
    column.number('chargingHours', usage.chargingHours.label, usage.chargingHours),
    column.number('averageKw', statsLabels.averagePower, { unit: 'kW', places: 1 }),
    counted('stations', textOf(labels.stations)),
    column.number('piles', labels.piles),
    column.number('connectors', labels.connectors),
    column.number('ratedKw', labels.ratedPowerSum, { unit: 'kW' }),
    column.number('addedStations', t`New stations`),
    column.number('addedPiles', t`New piles`),
  ];
}

function valueOf(row: Row, figure: string): string | number | null {
  const [base = '', name] = figure.split('.');
  const holder: unknown = name ? Reflect.get(row, base) : row;
  const value: unknown = Reflect.get(Object(holder), name ?? base);
  return typeof value === 'string' || typeof value === 'number' ? value : null;
}

/** Stations, owners or any other groups in the order of one figure, from either end. */
export function RankingPage() {
  const { linkTo } = usePage();
  const question = useQuestion(defaultStart.day);
  const { query, change } = question;
  const asked = { by: 'station', sort: '-energyKwh', pageSize: '20', ...query, period: 'year' };
  const result = useCheckedQuery(getAnalysis, asked);
  const stats = result.isStale ? undefined : result.data;
  const { sort } = asked;
  const [page, pageSize] = [Number(query.page ?? 1), Number(asked.pageSize)];
  const by = groupingOf(asked.by) ?? 'station';
  const figure = sort.replace(/^-/, '');
  const sign = sort === figure ? '' : '-';

  const rows = stats?.groups.map((group, at): Row => {
    const row = orUnknown(group);
    return {
      ...row,
      rank: valueOf(row, figure) === null ? undefined : (page - 1) * pageSize + at + 1,
    };
  });
  const partOf = ({ key }: Row) => (key === undefined ? {} : groupQuery(by, key));
  const linksOf: Links = (row) => question.linksOf(partOf(row));
  function hrefOf(row: Row) {
    const part = row.key && partOf(row);
    if (!part) return undefined;
    return by === 'station'
      ? linkTo('station', { id: String(row.key) })
      : linkTo('ranking', { ...questionOf(query), ...part, by: finerThan(by), sort });
  }

  /** The figure that ranks the rows comes first, with its bars. */
  function columns(column: ColumnBuilders<Row>) {
    const all = figureColumns(column, linksOf);
    const among = rows?.map((row) => valueOf(row, figure)) ?? [];
    const ranked = all
      .filter(({ key }) => key === figure)
      .map((one) => ({
        ...one,
        render: (row: Row) =>
          row.rank && !figure.includes('.') ? (
            <Meter value={valueOf(row, figure)} among={among}>
              {one.render(row)}
            </Meter>
          ) : (
            one.render(row)
          ),
      }));
    return [
      column.custom('rank', t`Rank`, (row) => (row.key ? row.rank : '')),
      column.custom('name', groupings[by].label, (row) =>
        row.key ? <GroupName group={row} href={hrefOf(row)} /> : t`Total`,
      ),
      ...ranked,
      ...all.filter(({ key }) => key !== figure),
    ];
  }

  const figures = keyFigures(stats?.totals, question.linksOf({}));
  const shown = [
    figures.energy,
    figures.orders,
    figures.total,
    figures.timeUtilisation,
    ...figures.built.slice(0, 2),
  ];
  const title = t`Ranking`;
  return (
    <QuestionPage
      question={question}
      result={result}
      tools={
        <>
          <Formulas figures={[...shown, figures.powerUtilisation, figures.averagePower]} />
          <ExportButton path={getStats.path} input={stats && { ...result.input, rows: 'groups' }} />
        </>
      }
    >
      <KeyFigures loading={!stats} figures={shown} />
      <ComparisonNotes of={stats} />
      <Card
        flush
        title={title}
        actions={
          <Group gap={8}>
            <GroupingSelect value={by} onChange={(next) => change({ by: next })} />
            <NativeSelect
              size="xs"
              aria-label={t`Rank by`}
              value={figure}
              data={figureColumns(columnBuilders(), linksOf).map(({ key, label }) => ({
                value: key,
                label,
              }))}
              onChange={(event) => change({ sort: sign + event.currentTarget.value })}
            />
            <SegmentedControl
              size="xs"
              aria-label={t`Start from`}
              value={sort}
              data={[
                { value: `-${figure}`, label: t`Highest first` },
                { value: figure, label: t`Lowest first` },
              ]}
              onChange={(next) => change({ sort: next })}
            />
          </Group>
        }
      >
        {stats?.total === 0 ? (
          <EmptyState title={t`No station or order matches these filters`} />
        ) : (
          <ServerTable<Row>
            title={title}
            rows={rows}
            rowKey={({ key = '' }) => key}
            columns={columns}
            totals={stats && orUnknown(stats.totals)}
            total={stats?.total}
            shown={{ sort, page, pageSize }}
            canSort={canSort}
            onChange={change}
          />
        )}
      </Card>
    </QuestionPage>
  );
}
