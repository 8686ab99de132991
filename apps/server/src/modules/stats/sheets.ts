import { labels } from '@evcs/contract/labels';
import type { ReportPart } from '@evcs/contract/reports';
import { type PeriodFigures, statsLabels } from '@evcs/contract/stats';
import { bandEnergyLabels, bands } from '@evcs/domain/bands';
import type { Language, Text } from '@evcs/domain/text';
import type { Period } from '@evcs/domain/time';
import { tableOf } from '../../platform/export/download.ts';
import { sheetOf, type Table } from '../../platform/export/sheet.ts';
import type { Analysis } from './analyse.ts';
import type { Question } from './read-stats.ts';

export const totalLabel: Text = { zh: '合计', en: 'Total' };

export const partLabels: Record<ReportPart, Text> = {
  city: labels.city,
  county: labels.county,
  operator: labels.operator,
  stationType: labels.stationType,
  siteKind: labels.siteKind,
  equipmentType: labels.dcOrAc,
};

const periodLabels: Record<Period, Text> = {
  year: { zh: '年份', en: 'Year' },
  month: labels.month,
  week: { zh: '周', en: 'Week' },
  day: labels.day,
  hour: { zh: '时段', en: 'Hour' },
};

type Row = PeriodFigures & { period?: string; name?: string };

export function analysisTable(
  analysis: Analysis,
  { by, period, rows = 'items' }: Question & { rows?: 'items' | 'groups' | 'trend' },
  language: Language,
): Table {
  const [group, time] = [partLabels[by], periodLabels[period]];
  const title = {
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
  ]);
  const total = {
    ...analysis.totals,
    [rows === 'groups' ? 'name' : 'period']: totalLabel[language],
  };
  return tableOf(sheet, [analysis[rows], [total]], language);
}
