import {
  type Drift,
  type Report,
  type ReportPart,
  reportParts,
  type ReportRow,
} from '@evcs/contract/reports';
import type { Changes } from '@evcs/contract/stats';
import { placeOfCode, type Province } from '@evcs/domain/regions';
import type { Language, Text } from '@evcs/domain/text';
import { formatDateTime } from '@evcs/domain/time';
import { type Sheet, sheetOf } from '../../platform/export/sheet.ts';
import type { Chapter } from '../../platform/sheets/write-book.ts';
import { nameOfGroup, partLabels, totalLabel } from '../stats/index.ts';

function partSheet(part: ReportPart, province: Province): Sheet<ReportRow> {
  const { zh, en } = partLabels[part];
  const ofStations = part !== 'equipmentType';
  return sheetOf<ReportRow>({ zh: `分${zh}`, en }, (column) => [
    column.text(zh, en, (row) => row.name),
    ...(part === 'county'
      ? [column.text('地市', 'City', ({ key }, language) => cityOf(province, key, language))]
      : []),
    ...(ofStations ? [column.count('充电站（座）', 'Stations', (row) => row.stations)] : []),
    column.count('充电桩（台）', 'Piles', (row) => row.piles),
    column.count('充电枪（个）', 'Connectors', (row) => row.connectors),
    column.count('额定总功率（kW）', 'Rated power (kW)', (row) => row.ratedKw),
    column.count('新增充电桩（台）', 'Piles added', (row) => row.addedPiles),
    column.count('订单数（笔）', 'Orders', (row) => row.orders),
    column.kwh('充电量', 'Energy', (row) => row.energyKwh),
    column.percent('充电量环比', 'Energy vs previous', (row) => row.onPrevious.energyKwh),
    column.percent('充电量同比', 'Energy year on year', (row) => row.onYearBefore.energyKwh),
    column.yuan('总金额', 'Total', (row) => row.totalAmount),
    column.decimal('平均功率（kW）', 'Average power (kW)', (row) => row.averageKw),
    column.percent('时间利用率', 'Time utilisation', (row) => row.timeUtilisation),
    column.percent('功率利用率', 'Power utilisation', (row) => row.powerUtilisation),
    ...(ofStations
      ? [
          column.percent('可用率', 'Availability', (row) => row.availability),
          column.percent('状态未知占比', 'Unknown share', (row) => row.unknownShare),
        ]
      : []),
  ]);
}

function cityOf(province: Province, countyCode: string, language: Language): string {
  const { cityCode } = placeOfCode(province, countyCode) ?? {};
  return cityCode ? nameOfGroup('city', cityCode, language) : '';
}

type Totals = Report['totals'];

/** Its columns are the overview's rows. */
const overview = sheetOf<Totals>({ zh: '概览', en: 'Overview' }, (column) => [
  column.count('充电站（座）', 'Stations', (all) => all.stations),
  column.count('充电桩（台）', 'Piles', (all) => all.piles),
  column.count('充电枪（个）', 'Connectors', (all) => all.connectors),
  column.count('额定总功率（kW）', 'Rated power (kW)', (all) => all.ratedKw),
  column.count('订单数（笔）', 'Orders', (all) => all.orders),
  column.kwh('充电量', 'Energy', (all) => all.energyKwh),
  column.decimal('充电时长（小时）', 'Charging time (h)', (all) => all.chargingHours),
  column.yuan('电费', 'Electricity fee', (all) => all.electricityFee),
  column.yuan('服务费', 'Service fee', (all) => all.serviceFee),
  column.yuan('总金额', 'Total', (all) => all.totalAmount),
  column.yuan('退款', 'Refunds', (all) => all.refundAmount),
  column.count('无金额订单（笔）', 'Orders with no amount', (all) => all.ordersWithoutAmount),
  column.decimal('平均功率（kW）', 'Average power (kW)', (all) => all.averageKw),
  column.percent('时间利用率', 'Time utilisation', (all) => all.timeUtilisation),
  column.percent('功率利用率', 'Power utilisation', (all) => all.powerUtilisation),
  column.percent('覆盖占比', 'Share counted', (all) => all.countedShare),
  column.percent('可用率', 'Availability', (all) => all.availability),
  column.percent('状态未知占比', 'Unknown share', (all) => all.unknownShare),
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

const trendSheet = sheetOf<Report['trend'][number]>({ zh: '月度趋势', en: 'Trend' }, (column) => [
  column.text('月份', 'Month', (row) => row.period),
  column.count('订单数（笔）', 'Orders', (row) => row.orders),
  column.kwh('充电量', 'Energy', (row) => row.energyKwh),
  column.decimal('充电时长（小时）', 'Charging time (h)', (row) => row.chargingHours),
  column.yuan('总金额', 'Total', (row) => row.totalAmount),
]);

const gapSheet = sheetOf<Report['incomplete'][number]>(
  { zh: '数据完整性', en: 'Data completeness' },
  (column) => [
    column.text('运营商', 'Operator', (row) => row.name),
    column.text('情况', 'What is missing', (row, language) =>
      row.gaps.join(language === 'zh' ? '；' : '; '),
    ),
  ],
);

const driftSheet = sheetOf<Drift>({ zh: '签发后的变动', en: 'Changes since issue' }, (column) => [
  column.text('地市', 'City', (row) => row.name),
  column.count('订单数（笔）', 'Orders', (row) => row.orders),
  column.kwh('充电量', 'Energy', (row) => row.energyKwh),
  column.yuan('总金额', 'Total', (row) => row.totalAmount),
  column.yuan('退款', 'Refunds', (row) => row.refundAmount),
]);

export function chaptersOf(report: Report, province: Province, language: Language): Chapter[] {
  const { title: heading, totals, issued, incomplete } = report;
  const say = (zh: string, en: string) => ({ zh, en })[language];
  const time = formatDateTime(new Date(report.asOf)).slice(0, 16);
  const stamp = issued
    ? say(`${issued.issuedBy} 签发于 ${time}`, `Issued by ${issued.issuedBy}, ${time}`)
    : say(`数据截至 ${time}`, `As of ${time}`);
  const headed = (title: Text) => ({
    name: title[language],
    heading,
    subheading: `${title[language]} · ${stamp}`,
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
      lead: report.summary,
      notes: report.formulas,
      columns: [
        { header: say('指标', 'Figure'), kind: 'text' },
        { header: say('本月', 'This month'), kind: 'number' },
        { header: say('环比', 'vs previous'), kind: 'percent' },
        { header: say('同比', 'Year on year'), kind: 'percent' },
      ],
      rows: overview.columns.map(({ header, kind, cell }, index) => {
        const name = overviewChanges[index];
        const changes = [totals.onPrevious, totals.onYearBefore].map((one) =>
          name ? one[name] : { value: '', kind: 'text' as const },
        );
        return [header[language], { value: cell(totals, language), kind }, ...changes];
      }),
    },
    ...reportParts.map((part) => {
      const rows = report.parts[part];
      const ordered =
        part === 'county' ? rows.toSorted((a, b) => a.key.localeCompare(b.key)) : rows;
      return chapter(partSheet(part, province), [...ordered, total], true);
    }),
    chapter(trendSheet, report.trend),
    ...(incomplete.length > 0 ? [chapter(gapSheet, incomplete)] : []),
    ...(issued?.drift.length ? [chapter(driftSheet, issued.drift, true)] : []),
  ];
}
