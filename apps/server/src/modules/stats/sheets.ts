import { labels } from '@evcs/contract/labels';
import { loadLabels } from '@evcs/contract/load';
import { priceLabels } from '@evcs/contract/prices';
import { type PeriodFigures, statsLabels } from '@evcs/contract/stats';
import { bandEnergyLabels, bands } from '@evcs/domain/bands';
import type { Language, Text } from '@evcs/domain/text';
import type { Period } from '@evcs/domain/time';
import { tableOf } from '../../platform/export/download.ts';
import { sheetOf, type Table } from '../../platform/export/sheet.ts';
import { ifKnown } from '../../platform/if-known.ts';
import type { Analysis } from './analyse.ts';
import type { Grouping } from './groups.ts';
import type { Load } from './load.ts';
import { orUnknown } from './measures.ts';
import type { PriceAnswer, PriceQuestion } from './prices.ts';
import type { Question } from './read-stats.ts';

export const totalLabel: Text = { zh: '合计', en: 'Total' };

export const partLabels: Record<Grouping, Text> = {
  city: labels.city,
  county: labels.county,
  operator: labels.operator,
  station: labels.station,
  owner: labels.owner,
  band: priceLabels.band,
  stationType: labels.stationType,
  siteKind: labels.siteKind,
  equipmentType: labels.dcOrAc,
};

const periodLabels: Record<Period, Text> = {
  year: { zh: '年份', en: 'Year' },
  quarter: { zh: '季度', en: 'Quarter' },
  month: labels.month,
  week: { zh: '周', en: 'Week' },
  day: labels.day,
  hour: { zh: '时段', en: 'Hour' },
};

type Row = PeriodFigures & { period?: string; name?: string };

const daysOf = (base: Row['onPrevious']['base']) => base && `${base.from} – ${base.to}`;

export function analysisTable(
  analysis: Analysis,
  { by, period, rows = 'items' }: Question & { rows?: 'items' | 'groups' | 'trend' },
  language: Language,
): Table {
  const [group, time] = [partLabels[by], periodLabels[period]];
  const title =
    rows === 'groups'
      ? { zh: `${group.zh}统计`, en: `${group.en} statistics` }
      : {
          zh: `${group.zh}统计（按${time.zh}）`,
          en: `${group.en} statistics by ${period}`,
        };
  const sheet = sheetOf<Row>(title, (column) => [
    ...(rows === 'groups' ? [] : [column.text(time, (row) => row.period)]),
    ...(rows === 'trend' ? [] : [column.text(group, (row) => row.name)]),
    column.count(statsLabels.orderCount, (row) => row.orders),
    column.kwh(labels.energy, (row) => row.energyKwh),
    column.percent(statsLabels.energyVsPrevious, (row) => row.onPrevious.energyKwh),
    column.percent(statsLabels.energyYearOnYear, (row) => row.onYearBefore.energyKwh),
    column.decimal(statsLabels.chargingTime, (row) => row.chargingHours, 'h'),
    column.yuan(labels.electricityFee, (row) => row.electricityFee),
    column.yuan(labels.serviceFee, (row) => row.serviceFee),
    column.yuan(labels.total, (row) => row.totalAmount),
    column.percent(
      { zh: '总金额环比', en: 'Total vs previous' },
      (row) => row.onPrevious.totalAmount,
    ),
    column.percent(
      { zh: '总金额同比', en: 'Total year on year' },
      (row) => row.onYearBefore.totalAmount,
    ),
    column.yuan(statsLabels.refunds, (row) => row.refundAmount),
    column.count(statsLabels.ordersWithNoAmount, (row) => row.ordersWithoutAmount),
    column.count(labels.stations, (row) => row.stations, 'stations'),
    column.count(labels.piles, (row) => row.piles, 'piles'),
    column.count({ zh: '其中申报', en: 'Of which declared' }, (row) => row.declaredPiles, 'piles'),
    column.count(labels.connectors, (row) => row.connectors, 'connectors'),
    column.decimal(labels.ratedPowerSum, (row) => row.ratedKw, 'kW'),
    column.percent(statsLabels.timeUtilisation, (row) => row.timeUtilisation),
    column.percent(statsLabels.powerUtilisation, (row) => row.powerUtilisation),
    column.percent(statsLabels.shareCounted, (row) => row.countedShare),
    column.percent(
      { zh: '功率利用率覆盖占比', en: 'Share counted for power' },
      (row) => row.ratedShare,
    ),
    ...bands.map((band) =>
      column.kwh(bandEnergyLabels[band], (row) => row.bandKwh?.[band] ?? null),
    ),
    column.text({ zh: '环比基期', en: 'Previous base' }, (row) => daysOf(row.onPrevious.base)),
    column.text({ zh: '同比基期', en: 'Year-on-year base' }, (row) =>
      daysOf(row.onYearBefore.base),
    ),
    column.text(statsLabels.dataUpTo, (row) => row.dataUpTo),
    column.count(statsLabels.stationsWithoutPiles, (row) => row.stationsWithoutPiles, 'stations'),
    column.count(statsLabels.pilesWithoutPower, (row) => row.pilesWithoutPower, 'piles'),
  ]);
  const total = {
    ...analysis.totals,
    [rows === 'groups' ? 'name' : 'period']: totalLabel[language],
  };
  const listed: Row[] = analysis[rows];
  return tableOf(sheet, [listed.map(orUnknown), [orUnknown(total)]], language);
}

export function priceTable(
  { items, totals }: PriceAnswer,
  { by, period }: Pick<PriceQuestion, 'by' | 'period'>,
  language: Language,
): Table {
  const group = by === 'period' ? periodLabels[period] : partLabels[by];
  const title = { zh: `充电价格（按${group.zh}）`, en: `Prices by ${group.en.toLowerCase()}` };
  const perKwh = ({ zh, en }: Text) => ({ zh: `${zh}（元/kWh）`, en: `${en} (yuan/kWh)` });
  const sheet = sheetOf<PriceAnswer['items'][number]>(title, (column) => [
    column.text(group, (row) => row.name),
    column.count(statsLabels.orderCount, (row) => row.orders),
    column.kwh(labels.energy, (row) => row.energyKwh),
    ...(['electricityPrice', 'servicePrice', 'totalPrice'] as const).map((name) =>
      column.number(perKwh(priceLabels[name]), (row) => ifKnown(row[name], Number)),
    ),
    ...(
      ['electricityShare', 'serviceShare', 'totalShare', 'valleyShare', 'bandShare'] as const
    ).map((name) => column.percent(priceLabels[name], (row) => row[name])),
  ]);
  return tableOf(sheet, [items, [{ key: '', name: totalLabel[language], ...totals }]], language);
}

export function loadTable(
  { items, totals, days }: Load,
  rows: 'items' | 'days',
  language: Language,
): Table {
  if (rows === 'days') {
    const sheet = sheetOf<Load['days'][number]>({ zh: '每日负荷', en: 'Load by day' }, (column) => [
      column.text(labels.day, (row) => row.day),
      column.text(
        labels.kind,
        (row) => loadLabels[row.isWorkingDay ? 'workingDays' : 'otherDays'][language],
      ),
      column.text(loadLabels.holiday, (row) => row.holiday),
      column.kwh(labels.energy, (row) => row.energyKwh),
      column.decimal(loadLabels.meanKw, (row) => row.meanKw, 'kW'),
    ]);
    return tableOf(sheet, [days], language);
  }
  const sheet = sheetOf<Load['totals'] & { name: string }>(
    { zh: '分时负荷', en: 'Load by hour' },
    (column) => [
      column.text(loadLabels.hour, (row) => row.name),
      column.kwh(labels.energy, (row) => row.energyKwh),
      column.decimal(loadLabels.meanKw, (row) => row.meanKw, 'kW'),
      column.decimal(loadLabels.workingDays, (row) => row.workingDays.meanKw, 'kW'),
      column.decimal(loadLabels.otherDays, (row) => row.otherDays.meanKw, 'kW'),
    ],
  );
  const hours = items.map((row) => ({ ...row, name: `${String(row.hour).padStart(2, '0')}:00` }));
  return tableOf(sheet, [hours, [{ ...totals, name: totalLabel[language] }]], language);
}
