import { kindOfReport, periodBefore, reportPeriodName, showCell } from '@evcs/domain/reports';
import type { Language, Text } from '@evcs/domain/text';
import type { ReportSubject } from './subject.ts';

export const count = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 0 });

export const percent = (ratio: number): string => showCell('percent', ratio);

/**
 * Formats a large number that a unit will follow: `12.35 万` or `850 `, and in English `1.23
 * million` or `850`.
 */
export function large(value: number | string, language: Language): string {
  const amount = Number(value);
  if (language === 'en')
    return amount < 1e6 ? count(amount) : `${(amount / 1e6).toFixed(2)} million`;
  if (amount < 1e4) return `${count(amount)} `;
  return amount < 1e8 ? `${(amount / 1e4).toFixed(2)} 万` : `${(amount / 1e8).toFixed(2)} 亿`;
}

/** A figure that is not known leaves its clause out. */
export type Clause = Text | false | undefined;

/** Joins clauses into sentences, and those into a paragraph. */
export function prose(sentences: Clause[][], language: Language): string {
  const [comma, stop] = language === 'zh' ? ['，', '。'] : [', ', '. '];
  return sentences
    .map((clauses) => clauses.flatMap((clause) => (clause ? clause[language] : [])).join(comma))
    .filter(Boolean)
    .map((sentence) => sentence.replace(/^./, (first) => first.toUpperCase()) + stop)
    .join('')
    .trim();
}

/** `base` is what comes before the verb in Chinese, as 较上月, and after "on" in English. */
export function change(ratio: number | null, { zh, en }: Text): Clause {
  if (ratio === null) return false;
  const size = percent(Math.abs(ratio));
  if (size === percent(0)) return { zh: `${zh.replace(/^较/, '与')}持平`, en: `level with ${en}` };
  return ratio > 0
    ? { zh: `${zh}增长 ${size}`, en: `up ${size} on ${en}` }
    : { zh: `${zh}下降 ${size}`, en: `down ${size} on ${en}` };
}

export const kwh = (amount: number | string): Text => ({
  zh: `${large(amount, 'zh')}千瓦时`,
  en: `${large(amount, 'en')} kWh`,
});

/** Names with a figure in brackets after each. */
export const withFigures = <Item extends { name: string }>(
  items: readonly Item[],
  figureOf: (item: Item) => string,
): Text => ({
  zh: items.map((item) => `${item.name}（${figureOf(item)}）`).join('、'),
  en: items.map((item) => `${item.name} (${figureOf(item)})`).join(', '),
});

export const dayName = (day: string): Text => ({
  zh: `${Number(day.slice(5, 7))}月${Number(day.slice(8))}日`,
  en: new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' }),
});

export const daysName = ({ from, to }: { from: string; to: string }): Text =>
  from === to
    ? dayName(from)
    : {
        zh: `${dayName(from).zh}至${dayName(to).zh}`,
        en: `${dayName(from).en} to ${dayName(to).en}`,
      };

/** The words by which sentences refer to their period and its bases. A year has only one base. */
export interface Terms {
  within: Text;
  end: Text;
  onPrevious?: Base;
  onYearBefore?: Base;
}

/** `against` opens a Chinese sentence about the base. */
type Base = Text & { against: string };

export const monthlyTerms = {
  within: { zh: '本月', en: 'this month' },
  end: { zh: '月末', en: "the month's end" },
  onPrevious: { zh: '环比', against: '环比口径下', en: 'the month before' },
  onYearBefore: { zh: '同比', against: '同比口径下', en: 'the year before' },
} satisfies Terms;

export function termsOf({ period, days, name }: ReportSubject, isRunning: boolean): Terms {
  const kind = kindOfReport(period);
  const baseOf = (earlier: string): Base => {
    const { zh, en } = reportPeriodName(earlier);
    const named = isRunning ? `${zh}同期` : zh;
    return {
      zh: `较${named}`,
      against: `与${named}相比`,
      en: isRunning ? `the same days of ${en}` : en,
    };
  };
  return {
    within: { zh: name.zh, en: `in ${name.en}` },
    end: {
      zh: `${days.to.slice(0, 4)}年${dayName(days.to).zh}`,
      en: `the end of ${dayName(days.to).en}`,
    },
    ...(kind !== 'holiday' && { onPrevious: baseOf(periodBefore(period)) }),
    ...(kind !== 'holiday' &&
      kind !== 'year' && { onYearBefore: baseOf(periodBefore(period, 12)) }),
  };
}
