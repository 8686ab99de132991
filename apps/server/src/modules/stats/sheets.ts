import type { ReportPart } from '@evcs/contract/reports';
import type { PeriodFigures } from '@evcs/contract/stats';
import type { Language, Text } from '@evcs/domain/text';
import type { Period } from '@evcs/domain/time';
import { tableOf } from '../../platform/export/download.ts';
import { sheetOf, type Table } from '../../platform/export/sheet.ts';
import type { Analysis } from './analyse.ts';
import type { Question } from './read-stats.ts';

export const totalLabel: Text = { zh: '合计', en: 'Total' };

export const partLabels: Record<ReportPart, Text> = {
  city: { zh: '地市', en: 'City' },
  county: { zh: '区县', en: 'County' },
  operator: { zh: '运营商', en: 'Operator' },
  stationType: { zh: '站点类型', en: 'Station type' },
  siteKind: { zh: '建设场所', en: 'Site kind' },
  equipmentType: { zh: '设备类型', en: 'DC or AC' },
};

const periodLabels: Record<Period, Text> = {
  year: { zh: '年份', en: 'Year' },
  month: { zh: '月份', en: 'Month' },
  week: { zh: '周', en: 'Week' },
  day: { zh: '日期', en: 'Day' },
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
    ...(rows === 'groups' ? [] : [column.text(time.zh, time.en, (row) => row.period)]),
    ...(rows === 'trend' ? [] : [column.text(group.zh, group.en, (row) => row.name)]),
    column.count('订单数', 'Orders', (row) => row.orders),
    column.kwh('充电量', 'Energy', (row) => row.energyKwh),
    column.percent('充电量环比', 'Energy vs previous', (row) => row.onPrevious.energyKwh),
    column.percent('充电量同比', 'Energy year on year', (row) => row.onYearBefore.energyKwh),
    column.decimal('充电时长（小时）', 'Charging time (h)', (row) => row.chargingHours),
    column.yuan('电费', 'Electricity fee', (row) => row.electricityFee),
    column.yuan('服务费', 'Service fee', (row) => row.serviceFee),
    column.yuan('总金额', 'Total', (row) => row.totalAmount),
    column.percent('总金额环比', 'Total vs previous', (row) => row.onPrevious.totalAmount),
    column.percent('总金额同比', 'Total year on year', (row) => row.onYearBefore.totalAmount),
    column.yuan('退款', 'Refunds', (row) => row.refundAmount),
    column.count('无金额订单', 'Orders with no amount', (row) => row.ordersWithoutAmount),
    column.count('充电站（座）', 'Stations', (row) => row.stations),
    column.count('充电桩（台）', 'Piles', (row) => row.piles),
    column.count('其中申报（台）', 'Of which declared', (row) => row.declaredPiles),
    column.count('充电枪（个）', 'Connectors', (row) => row.connectors),
    column.decimal('额定总功率（kW）', 'Rated power (kW)', (row) => row.ratedKw),
    column.percent('时间利用率', 'Time utilisation', (row) => row.timeUtilisation),
    column.percent('功率利用率', 'Power utilisation', (row) => row.powerUtilisation),
    column.percent('覆盖占比', 'Share counted', (row) => row.countedShare),
    column.percent('功率利用率覆盖占比', 'Share counted for power', (row) => row.ratedShare),
  ]);
  const total = {
    ...analysis.totals,
    [rows === 'groups' ? 'name' : 'period']: totalLabel[language],
  };
  return tableOf(sheet, [analysis[rows], [total]], language);
}
