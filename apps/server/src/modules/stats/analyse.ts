import type { OutputOf } from '@evcs/contract/endpoint';
import type { ReportPart } from '@evcs/contract/reports';
import type { Figures, getAnalysis } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { badField } from '../../platform/refusal.ts';
import { figuresOf } from './figures.ts';
import { nameGroups } from './groups.ts';
import { firstOrderDay, rangeOfStats } from './range.ts';
import { readCohorts } from './read-cohorts.ts';
import type { Question } from './read-stats.ts';
import type { Reader } from './reader.ts';
import { sumWindows } from './sum-windows.ts';
import { type Cohort, timelineOf } from './timeline.ts';
import type { UsageFilters } from './usage-rows.ts';
import {
  compare,
  type Comparison,
  timeOf,
  windowOfDays,
  windowOfPeriod,
  windowsOf,
} from './windows.ts';

const maxItems = 20_000;

type FiguresIn = (comparison: Comparison) => Figures;

/** Joins orders and assets into groups, most energy in `range` first. Each can answer for any of the comparisons. */
export async function divide(
  reader: Reader,
  question: UsageFilters & { by: ReportPart },
  cohorts: readonly Cohort[],
  range: Comparison,
  periods: readonly Comparison[] = [],
): Promise<{ all: FiguresIn; groups: { key: string; name: string; figuresIn: FiguresIn }[] }> {
  const { db, viewer, province } = reader;
  const sums = await sumWindows(reader, question, windowsOf([range, ...periods]));
  const firstDay = (await firstOrderDay(db)) ?? '9999-01-01';
  const clock = {
    now: reader.now().getTime(),
    recordsFrom: timeOf(firstDay),
    firstMonthFrom: timeOf(`${firstDay.slice(0, 7)}-01`),
  };
  function subject(own: readonly Cohort[], key?: string): FiguresIn {
    const built = timelineOf(own);
    return (comparison) =>
      figuresOf({ built, usage: (window) => sums.of(window, key) }, comparison, clock);
  }

  const byKey = Map.groupBy(cohorts, ({ key }) => key);
  const standing = cohorts.filter(
    ({ since, until }) =>
      timeOf(since) < range.whole.until && (until === null || timeOf(until) > range.whole.from),
  );
  const found = new Set([...sums.keysIn(range.whole), ...standing.map(({ key }) => key)]);
  const names = await nameGroups(db, viewer, province, question, [...found]);
  const energyOf = (key: string) => sums.of(range.whole, key).energyWh;
  return {
    all: subject(cohorts),
    groups: [...names]
      .toSorted(([a], [b]) => energyOf(b) - energyOf(a))
      .map(([key, name]) => ({ key, name, figuresIn: subject(byKey.get(key) ?? [], key) })),
  };
}

export type Analysis = OutputOf<typeof getAnalysis>;

export async function analyse(reader: Reader, question: Question): Promise<Analysis> {
  const { by, period } = question;
  const now = reader.now();
  const days = await rangeOfStats(reader.db, question, now);
  const keys = periodKeysBetween(period, days.from, days.to);
  const range = compare(windowOfDays(days), period, keys.length, now);
  const periods = keys.map((key) => ({
    key,
    ...compare(windowOfPeriod(key, range.whole), period, 1, now),
  }));

  const cohorts = await readCohorts(reader, question, [by], windowsOf([range, ...periods]));
  const { all, groups } = await divide(reader, question, cohorts, range, periods);
  const items = groups.length * periods.length;
  if (items > maxItems) {
    throw badField('to', {
      zh: `结果有 ${items} 行，超过 ${maxItems} 行的上限，请缩短日期范围或增加筛选条件`,
      en: `That makes ${items} rows, and the limit is ${maxItems}; shorten the range or add a filter`,
    });
  }
  return {
    items: periods.flatMap((one) =>
      groups.map(({ key, name, figuresIn }) => ({ period: one.key, key, name, ...figuresIn(one) })),
    ),
    trend: periods.map((one) => ({ period: one.key, ...all(one) })),
    groups: groups.map(({ key, name, figuresIn }) => ({ key, name, ...figuresIn(range) })),
    totals: all(range),
  };
}
