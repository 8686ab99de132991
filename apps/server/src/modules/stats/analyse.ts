import type { OutputOf } from '@evcs/contract/endpoint';
import type { getAnalysis } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { badField } from '../../platform/refusal.ts';
import type { StatsContext } from './context.ts';
import { figuresOf, type GroupSums } from './figures.ts';
import { isPaged } from './groups.ts';
import { compareOperators } from './like-for-like.ts';
import { measuresFor, orUnknown } from './measures.ts';
import { readCoverage } from './periods/coverage.ts';
import { rangeOfStats } from './periods/range.ts';
import {
  compare,
  compareRange,
  type Comparison,
  windowOfDays,
  windowOfPeriod,
} from './periods/windows.ts';
import { queryFigures } from './query-figures.ts';
import { cutOffFor, measuresOfSort, rankGroups } from './ranking.ts';
import type { Question } from './read-stats.ts';

const maxItems = 20_000;

function checkSize(items: number): void {
  if (items <= maxItems) return;
  throw badField('to', {
    zh: `结果有 ${items} 行，超过 ${maxItems} 行的上限，请缩短日期范围或增加筛选条件`,
    en: `That makes ${items} rows, and the limit is ${maxItems}; shorten the range or add a filter`,
  });
}

export type Analysis = OutputOf<typeof getAnalysis>;

/** With `exported`, it gives the groups of all pages, and leaves out `items` unless those are what is exported. */
export async function analyse(
  context: StatsContext,
  question: Question,
  exported?: 'items' | 'groups' | 'trend',
): Promise<Analysis> {
  const { db, viewer } = context;
  const { by, period } = question;
  const now = context.now();
  const coverage = await readCoverage(db, now, viewer.scope, question);
  const days = await rangeOfStats(db, question, now);
  const filters = { ...question, ...days };
  const keys = periodKeysBetween(period, days.from, days.to);
  const comparedUntil = (cutOff: Date, periodKeys: string[]) => ({
    coverage,
    range: compareRange(days, cutOff),
    periods: periodKeys.map((key) => ({
      key,
      ...compare(
        windowOfPeriod(key, windowOfDays(days)),
        period,
        1,
        period === 'hour' ? now : cutOff,
      ),
    })),
  });

  const ofAll = comparedUntil(now, keys);
  const measures = [...measuresFor.figures, ...measuresOfSort(question.sort)];
  const overall = await queryFigures(context, filters, [isPaged(by) ? 'operator' : by], {
    ...ofAll,
    measures,
  });
  const { groups, total, only } = await rankGroups(context, filters, coverage, {
    allPages: exported !== undefined,
    summed: isPaged(by) ? undefined : overall,
  });
  const itemKeys = (exported ?? 'items') === 'items' ? keys : [];
  checkSize(groups.length * itemKeys.length);
  const ofGroups = comparedUntil(cutOffFor(by, now), itemKeys);
  const grouped = isPaged(by)
    ? await queryFigures(context, { ...filters, only }, [by], ofGroups)
    : overall;
  const { sumsOf } = await grouped.groupsOf(by);

  const figures = (sums: GroupSums, comparison: Comparison) =>
    figuresOf(sums, comparison, coverage.now);
  return {
    items: ofGroups.periods.flatMap((one) =>
      groups.map(({ key, name }) => ({
        period: one.key,
        key,
        name,
        ...orUnknown(figures(sumsOf(key), one)),
      })),
    ),
    trend: ofAll.periods.map((one) => ({
      period: one.key,
      ...orUnknown(figures(overall.all, one)),
    })),
    groups: groups.map((group) => ({ ...group, ...figures(sumsOf(group.key), ofGroups.range) })),
    total,
    totals: figures(overall.all, ofAll.range),
    ...(await compareOperators(context, filters, ofAll.range, coverage)),
  };
}
