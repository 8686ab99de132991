import { labels } from '@evcs/contract/labels';
import {
  type Drift,
  type MonthlyReport,
  type Report,
  type ReportBlock,
  type ReportPart,
  reportParts,
  type ReportRow,
} from '@evcs/contract/reports';
import { type Changes, statsLabels } from '@evcs/contract/stats';
import { placeOfCode, type Province } from '@evcs/domain/regions';
import type { Language, Text } from '@evcs/domain/text';
import { type Sheet, sheetOf } from '../../platform/export/sheet.ts';
import type { Chapter } from '../../platform/sheets/write-book.ts';
import { nameOfGroup, orUnknown, partLabels, type Shown, totalLabel } from '../stats/index.ts';
import { kindOfReport } from '@evcs/domain/reports';
import type { Facts } from './present.ts';

function partSheet(
  part: ReportPart,
  province: Province,
  isHoliday: boolean,
): Sheet<Shown<ReportRow>> {
  const { zh, en } = partLabels[part];
  const ofStations = part !== 'equipmentType';
  return sheetOf<Shown<ReportRow>>({ zh: `分${zh}`, en }, (column) => [
    column.text(partLabels[part], (row) => row.name),
    ...(part === 'county'
      ? [column.text(labels.city, ({ key }, language) => cityOf(province, key, language))]
      : []),
    ...(ofStations ? [column.count(labels.stations, (row) => row.stations, 'stations')] : []),
    column.count(labels.piles, (row) => row.piles, 'piles'),
    column.count(labels.connectors, (row) => row.connectors, 'connectors'),
    column.count(labels.ratedPowerSum, (row) => row.ratedKw, 'kW'),
    column.count({ zh: '新增充电桩', en: 'Piles added' }, (row) => row.addedPiles, 'piles'),
    column.count(statsLabels.orderCount, (row) => row.orders, 'orders'),
    column.kwh(labels.energy, (row) => row.energyKwh),
    // A holiday is compared by daily means, in sheets of their own.
    ...(isHoliday
      ? []
      : [
          column.percent(statsLabels.energyVsPrevious, (row) => row.onPrevious.energyKwh),
          column.percent(statsLabels.energyYearOnYear, (row) => row.onYearBefore.energyKwh),
        ]),
    column.yuan(labels.total, (row) => row.totalAmount),
    column.decimal(statsLabels.averagePower, (row) => row.averageKw, 'kW'),
    column.percent(statsLabels.timeUtilisation, (row) => row.timeUtilisation),
    column.percent(statsLabels.powerUtilisation, (row) => row.powerUtilisation),
    ...(ofStations
      ? [
          column.percent(statsLabels.availability, (row) => row.availability),
          column.percent(statsLabels.unknownShare, (row) => row.unknownShare),
        ]
      : []),
  ]);
}

function cityOf(province: Province, countyCode: string, language: Language): string {
  const { cityCode } = placeOfCode(province, countyCode) ?? {};
  return cityCode ? nameOfGroup('city', cityCode, language) : '';
}

type Totals = Shown<MonthlyReport['totals']>;

/** Its columns are the overview's rows. */
const overview = sheetOf<Totals>({ zh: '概览', en: 'Overview' }, (column) => [
  column.count(labels.stations, (all) => all.stations, 'stations'),
  column.count(labels.piles, (all) => all.piles, 'piles'),
  column.count(labels.connectors, (all) => all.connectors, 'connectors'),
  column.count(labels.ratedPowerSum, (all) => all.ratedKw, 'kW'),
  column.count(statsLabels.orderCount, (all) => all.orders, 'orders'),
  column.kwh(labels.energy, (all) => all.energyKwh),
  column.decimal(statsLabels.chargingTime, (all) => all.chargingHours, 'h'),
  column.yuan(labels.electricityFee, (all) => all.electricityFee),
  column.yuan(labels.serviceFee, (all) => all.serviceFee),
  column.yuan(labels.total, (all) => all.totalAmount),
  column.yuan(statsLabels.refunds, (all) => all.refundAmount),
  column.count(statsLabels.ordersWithNoAmount, (all) => all.ordersWithoutAmount, 'orders'),
  column.decimal(statsLabels.averagePower, (all) => all.averageKw, 'kW'),
  column.percent(statsLabels.timeUtilisation, (all) => all.timeUtilisation),
  column.percent(statsLabels.powerUtilisation, (all) => all.powerUtilisation),
  column.percent(statsLabels.shareCounted, (all) => all.countedShare),
  column.percent(statsLabels.availability, (all) => all.availability),
  column.percent(statsLabels.unknownShare, (all) => all.unknownShare),
]);

/** The change that goes with each of the overview's first rows. */
const overviewChanges: (keyof Changes)[] = [
  'stations',
  'piles',
  'connectors',
  'ratedKw',
  'orders',
  'energyKwh',
  'chargingHours',
  'electricityFee',
  'serviceFee',
  'totalAmount',
];

const trendSheet = sheetOf<MonthlyReport['trend'][number]>(
  { zh: '月度趋势', en: 'Trend' },
  (column) => [
    column.text(labels.month, (row) => row.period),
    column.count(statsLabels.orderCount, (row) => row.orders, 'orders'),
    column.kwh(labels.energy, (row) => row.energyKwh),
    column.decimal(statsLabels.chargingTime, (row) => row.chargingHours, 'h'),
    column.yuan(labels.total, (row) => row.totalAmount),
  ],
);

export const gapSheet = sheetOf<MonthlyReport['incomplete'][number]>(
  { zh: '数据完整性', en: 'Data completeness' },
  (column) => [
    column.text(labels.operator, (row) => row.name),
    column.text({ zh: '情况', en: 'What is missing' }, (row, language) =>
      row.gaps.join(language === 'zh' ? '；' : '; '),
    ),
  ],
);

const driftSheet = sheetOf<Drift>({ zh: '签发后的变动', en: 'Changes since issue' }, (column) => [
  column.text(labels.city, (row) => row.name),
  column.count(statsLabels.orderCount, (row) => row.orders, 'orders'),
  column.kwh(labels.energy, (row) => row.energyKwh),
  column.yuan(labels.total, (row) => row.totalAmount),
  column.yuan(statsLabels.refunds, (row) => row.refundAmount),
]);

export function chaptersOf(
  { title: heading, byline, issued, sections, period }: Report,
  report: Facts,
  province: Province,
  language: Language,
): Chapter[] {
  const { incomplete } = report;
  const totals = orUnknown(report.totals);
  const body = sections.filter(({ isAppendix }) => !isAppendix);
  const textOf = (blocks: ReportBlock[]) =>
    blocks.flatMap((block) => ('text' in block ? block.text : []));
  const isHoliday = kindOfReport(period) === 'holiday';
  const say = (zh: string, en: string) => ({ zh, en })[language];
  const headed = (title: Text) => ({
    name: title[language],
    heading,
    subheading: `${title[language]} · ${byline}`,
  });
  const chapter = <Item>({ title, columns }: Sheet<Item>, items: Item[], endsInTotal = false) => ({
    ...headed(title),
    endsInTotal,
    columns: columns.map(({ header, kind }) => ({ header: header[language], kind })),
    rows: items.map((item) => columns.map(({ cell }) => cell(item, language))),
  });
  const total = { ...totals, key: '', name: totalLabel[language] };

  return [
    {
      ...headed(overview.title),
      lead: body.flatMap((section) => [section.heading, ...textOf(section.blocks)]),
      notes: report.formulas,
      columns: [
        { header: say('指标', 'Figure'), kind: 'text' },
        {
          header:
            kindOfReport(period) === 'month'
              ? say('本月', 'This month')
              : say('本期', 'This period'),
          kind: 'number',
        },
        { header: say('环比', 'vs previous'), kind: 'percent' },
        { header: say('同比', 'Year on year'), kind: 'percent' },
      ],
      rows: overview.columns.map(({ header, kind, cell }, index) => {
        const name = overviewChanges[index];
        const changes = [totals.onPrevious, totals.onYearBefore].map((one) =>
          name && !isHoliday ? one[name] : { value: '', kind: 'text' as const },
        );
        return [header[language], { value: cell(totals, language), kind }, ...changes];
      }),
    },
    ...reportParts.map((part) => {
      const rows = report.parts[part].map(orUnknown);
      const ordered =
        part === 'county' ? rows.toSorted((a, b) => a.key.localeCompare(b.key)) : rows;
      return chapter(partSheet(part, province, isHoliday), [...ordered, total], true);
    }),
    chapter(trendSheet, report.trend),
    ...body
      .flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'table'))
      .map(({ title, ...table }) => ({
        ...table,
        ...headed({ zh: title, en: title }),
        name: title.replace(/^\D+\d+ /, ''),
      })),
    ...(incomplete.length > 0 ? [chapter(gapSheet, incomplete)] : []),
    ...(issued?.drift.length ? [chapter(driftSheet, issued.drift, true)] : []),
  ];
}
