import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Changes, getStats, RankedFigure } from '@evcs/contract/stats';
import { dayOf, startOfDay } from '@evcs/domain/time';
import type { StatsContext } from './context.ts';
import { changeIn, formulas, type GroupSums, valueOf } from './figures.ts';
import { type Grouping, isPaged, type NamedGroup, nameGroups } from './groups.ts';
import type { Coverage } from './periods/coverage.ts';
import type { Range } from './periods/range.ts';
import { alone, compareRange, type Comparison } from './periods/windows.ts';
import { type FiguresResult, queryFigures } from './query-figures.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';

export type Ranking = Partial<Pick<ParsedInputOf<typeof getStats>, 'sort' | 'page' | 'pageSize'>>;

const defaultPageSize = 20;

function readSort(sort: Ranking['sort'] = '-energyKwh') {
  const [, sign, base, name] = /^(-?)(?:(onPrevious|onYearBefore)\.)?(\w+)$/.exec(sort) ?? [];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the contract lists the names, and gives a base only to changes
  return { direction: sign ? -1 : 1, base, name: name as RankedFigure & keyof Changes };
}

/** The measures that a sort needs. */
export const measuresOfSort = (sort: Ranking['sort']) => formulas[readSort(sort).name].measures;

/** Stations have sums only by day, so theirs are compared up to the last midnight and not the last hour. */
export const cutOffFor = (by: Grouping, now: Date): Date =>
  by === 'station' ? startOfDay(dayOf(now)) : now;

/** Orders groups by a figure. Those for which it is unknown come last, from either end. */
export function inOrder(
  keys: readonly string[],
  sumsOf: (key: string) => GroupSums,
  sort: Ranking['sort'],
  range: Comparison,
  now: number,
): string[] {
  const { direction, base, name } = readSort(sort);
  const rankOf = (key: string) => {
    const value = base
      ? changeIn(
          name,
          sumsOf(key),
          range,
          base === 'onPrevious' ? range.previous : range.yearBefore,
          now,
        )
      : valueOf(name, sumsOf(key), range.whole, now);
    return value === null ? Number.MAX_VALUE : direction * value;
  };
  return keys
    .map((key) => ({ key, rank: rankOf(key) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ key }) => key);
}

interface Options {
  /** Only the groups that have orders. */
  onlyUsed?: boolean;
  /** For an export. */
  allPages?: boolean;
  /** All the groups' figures, where the caller has them already. */
  summed?: FiguresResult;
}

/**
 * Chooses one page of groups. It sums only what the sort needs, so that the full figures are then worked out
 * for twenty stations and not for thirty thousand.
 */
export async function rankGroups(
  context: StatsContext,
  question: UsageFilters & Range & Ranking & { by: Grouping },
  coverage: Coverage,
  { onlyUsed = false, allPages = false, summed }: Options = {},
): Promise<{ groups: NamedGroup[]; total: number; only: UsageFilters['only'] }> {
  const { db, viewer, province } = context;
  const { by, sort, page = 1, pageSize = isPaged(by) ? defaultPageSize : Infinity } = question;
  const { base, name } = readSort(sort);
  const { measures } = formulas[name];
  const range = base ? compareRange(question, cutOffFor(by, context.now())) : alone(question);
  const needsAssets = measures.length === 0 || name.endsWith('Utilisation');
  const { groupsOf } =
    summed ??
    (await queryFigures(context, question, [by], {
      coverage,
      range,
      measures,
      skipsAssets: !needsAssets,
      onlyUsed,
    }));
  const { found, sumsOf } = await groupsOf(by);

  const nameAll = (keys: string[]) => nameGroups(db, viewer, province, question, keys);
  const every = isPaged(by)
    ? found.toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1))
    : (await nameAll(found)).map(({ key }) => key);
  const shown = every.filter((key) => !onlyUsed || sumsOf(key).usage(range.whole).orders > 0);
  const ranked = inOrder(shown, sumsOf, sort, range, coverage.now);
  const isWhole = allPages || pageSize === Infinity;
  const keys = isWhole ? ranked : ranked.slice((page - 1) * pageSize, page * pageSize);
  const named = new Map((await nameAll(keys)).map((group) => [group.key, group]));
  return {
    groups: keys.map((key) => named.get(key) ?? { key, name: key }),
    total: ranked.length,
    only: isPaged(by) && !isWhole ? { by, keys } : undefined,
  };
}
