import type { MonthlyReport, ReportPart } from '@evcs/contract/reports';
import type { Language, Text } from '@evcs/domain/text';
import { nameOfGroup } from '../stats/index.ts';
import { summarise } from './summary.ts';
import type { ReportFigures } from './tables.ts';
import type { Terms } from './words.ts';

export type Facts = Omit<MonthlyReport, 'issued'>;

const formulas: Text[] = [
  {
    zh: '订单按结束时间（北京时间）计入当期，只统计已入账订单；金额为退款前金额。',
    en: 'Booked orders count in the period in which they ended (Shanghai time). Amounts are before refunds.',
  },
  {
    zh: '设施数量为期末在运数；未逐台登记充电桩的站点，按申报数量计。',
    en: "Assets are those in service at the period's end. A station that lists no piles counts those it declared.",
  },
  {
    zh: '时间利用率 = 充电时长 ÷（在运充电枪数 × 24 小时），功率利用率 = 充电量 ÷（额定功率 × 24 小时），均按各运营商有数据的日期累计，且只计已知充电枪上的订单，其比例即覆盖占比；功率利用率不计未注明功率的充电枪。',
    en: 'Time utilisation = charging hours ÷ (connectors in service × 24 h). Power utilisation = kWh ÷ (rated kW × 24 h). Both are summed over the days that each operator’s data covers, and count only orders on known connectors: the share counted. Power utilisation also leaves out those of no stated power.',
  },
  {
    zh: '可用率 = 既未离线也无故障的时长 ÷ 状态已知的时长。平均功率 = 充电量 ÷ 充电时长。',
    en: 'Availability = connector time neither offline nor faulty ÷ that with a known status. Average power = energy ÷ charging hours.',
  },
  {
    zh: '环比、同比分别与上一期、上年同期比较；报告期尚未结束的，只比较相同天数。“—”表示未知或没有可比基数。',
    en: 'Changes compare with the period before and the year before, and with only the same days of them while the period runs. “—” is unknown, or has no base to compare with.',
  },
];

/** Puts a report's figures into the reader's language, whichever they were gathered in. */
export function presentFigures(
  { title, incomplete, parts, paper: _paper, ...figures }: ReportFigures,
  terms: Terms,
  language: Language,
): Facts {
  const renamed = (by: Exclude<ReportPart, 'operator'>) =>
    parts[by].map((row) => ({ ...row, name: nameOfGroup(by, row.key, language) }));
  const facts = {
    ...figures,
    parts: {
      city: renamed('city'),
      county: renamed('county'),
      operator: parts.operator,
      stationType: renamed('stationType'),
      siteKind: renamed('siteKind'),
      equipmentType: renamed('equipmentType'),
    },
    incomplete: incomplete.map((one) => ({ ...one, gaps: one.gaps.map((gap) => gap[language]) })),
  };
  return {
    ...facts,
    title: title[language],
    summary: summarise(facts, terms, language),
    formulas: formulas.map((formula) => formula[language]),
  };
}
