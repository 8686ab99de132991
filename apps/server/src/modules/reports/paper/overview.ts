/** The opening and the appendix, which need nothing but the report's own figures. */
import { labels } from '@evcs/contract/labels';
import type { ReportPart, ReportRow } from '@evcs/contract/reports';
import { statsLabels } from '@evcs/contract/stats';
import { kindOfReport } from '@evcs/domain/reports';
import type { Language } from '@evcs/domain/text';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { orUnknown, partLabels, type Range, type Shown, totalLabel } from '../../stats/index.ts';
import type { Facts } from '../present.ts';
import type { Section } from '../tables.ts';
import { gapSheet } from '../workbook.ts';
import { blocksIn, closeUp, placeGrouping } from './blocks.ts';

export const kwhUnit = { zh: '千瓦时', en: 'kWh' };

const monthLabel = (month: string, language: Language, showsYear: boolean) => {
  const name =
    language === 'zh'
      ? `${Number(month.slice(5))}月`
      : new Date(`${month}-01`).toLocaleDateString('en', { month: 'short', timeZone: 'UTC' });
  if (!showsYear) return name;
  return language === 'zh' ? `${month.slice(2, 4)}年${name}` : `${name} ${month.slice(2, 4)}`;
};

export function opening({ summary, trend }: Facts, days: Range, language: Language): Section {
  const bars = trend.map(({ period, energyKwh }, at) => ({
    label: monthLabel(period, language, at === 0 || period.endsWith('-01')),
    value: energyKwh === null ? null : Number(energyKwh),
    isMarked: period >= days.from.slice(0, 7),
  }));
  return {
    title: { zh: '总体情况', en: 'Overview' }[language],
    blocks: [
      ...summary.filter(Boolean).map((text) => ({
        kind: 'paragraph' as const,
        text: language === 'zh' ? closeUp(text) : text,
      })),
      ...blocksIn(language).chart(
        { zh: '月度充电量', en: 'Energy by month' },
        { unit: kwhUnit, bars },
      ),
    ],
  };
}

function partTable(part: ReportPart, period: string) {
  const kind = kindOfReport(period);
  const { zh, en } = partLabels[part];
  // A station can have both DC and AC equipment, so those have no count of stations and no availability.
  const ofStations = part !== 'equipmentType';
  return sheetOf<Shown<ReportRow>>(
    {
      zh: `分${zh}运行情况`,
      en: `Figures by ${en.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`,
    },
    (column) => [
      column.text(partLabels[part], (row) => row.name),
      ...(ofStations ? [column.count(labels.stations, (row) => row.stations, 'stations')] : []),
      column.count(labels.piles, (row) => row.piles, 'piles'),
      column.kwh(labels.energy, (row) => row.energyKwh),
      ...(kind === 'holiday' || kind === 'year'
        ? []
        : [column.percent({ zh: '环比', en: 'vs prev.' }, (row) => row.onPrevious.energyKwh)]),
      ...(kind === 'holiday'
        ? []
        : [column.percent({ zh: '同比', en: 'YoY' }, (row) => row.onYearBefore.energyKwh)]),
      column.yuan(labels.total, (row) => row.totalAmount),
      column.percent(statsLabels.timeUtilisation, (row) => row.timeUtilisation),
      ...(ofStations ? [column.percent(statsLabels.availability, (row) => row.availability)] : []),
    ],
  );
}

export function appendix(
  facts: Facts,
  parts: readonly ReportPart[],
  language: Language,
): Section[] {
  const { table } = blocksIn(language);
  const total = { ...facts.totals, key: '', name: totalLabel[language] };
  const tables = [...new Set([placeGrouping(facts), ...parts])].flatMap((part) =>
    table(partTable(part, facts.month), [...facts.parts[part], total].map(orUnknown), {
      endsInTotal: true,
    }),
  );
  return [
    {
      title: { zh: '附表', en: 'Tables' }[language],
      isAppendix: true,
      blocks: [...tables, ...table(gapSheet, facts.incomplete)],
    },
    {
      title: { zh: '统计口径', en: 'How the figures are made' }[language],
      isAppendix: true,
      blocks: facts.formulas.map((text, at) => ({ kind: 'note', text: `${at + 1}. ${text}` })),
    },
  ];
}
