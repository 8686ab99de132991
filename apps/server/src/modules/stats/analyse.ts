import type { OutputOf } from '@evcs/contract/endpoint';
import type { Figures, getAnalysis } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { badField } from '../../platform/refusal.ts';
import type { StatsContext } from './context.ts';
import { unknownUsage } from './measures.ts';
import { isRecorded, readCoverage } from './periods/coverage.ts';
import { rangeOfStats } from './periods/range.ts';
import { compare, type Comparison, windowOfDays, windowOfPeriod } from './periods/windows.ts';
import { queryFigures } from './query-figures.ts';
import type { Question } from './read-stats.ts';

const maxItems = 20_000;

const unknownUse = { ...unknownUsage, timeUtilisation: null, powerUtilisation: null };

export type Analysis = OutputOf<typeof getAnalysis>;

export async function analyse(context: StatsContext, question: Question): Promise<Analysis> {
  const { by, period } = question;
  const now = context.now();
  const coverage = await readCoverage(context.db, now);
  const days = await rangeOfStats(context.db, question, now);
  const keys = periodKeysBetween(period, days.from, days.to);
  const range = compare(windowOfDays(days), period, keys.length, now);
  const periods = keys.map((key) => ({
    key,
    ...compare(windowOfPeriod(key, range.whole), period, 1, now),
  }));

  const { all, groupsOf } = await queryFigures(context, { ...question, ...days }, [by], {
    coverage,
    range,
    periods,
  });
  const groups = await groupsOf(by);
  const items = groups.length * periods.length;
  if (items > maxItems) {
    throw badField('to', {
      zh: `结果有 ${items} 行，超过 ${maxItems} 行的上限，请缩短日期范围或增加筛选条件`,
      en: `That makes ${items} rows, and the limit is ${maxItems}; shorten the range or add a filter`,
    });
  }
  const inPeriod = ({ whole }: Comparison, figures: Figures) =>
    figures.orders > 0 || isRecorded(whole, coverage) ? figures : { ...figures, ...unknownUse };
  return {
    items: periods.flatMap((one) =>
      groups.map(({ key, name, figuresIn }) => ({
        period: one.key,
        key,
        name,
        ...inPeriod(one, figuresIn(one)),
      })),
    ),
    trend: periods.map((one) => ({ period: one.key, ...inPeriod(one, all(one)) })),
    groups: groups.map(({ key, name, figuresIn }) => ({ key, name, ...figuresIn(range) })),
    totals: all(range),
  };
}
