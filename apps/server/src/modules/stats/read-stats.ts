import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getStats } from '@evcs/contract/stats';
import { daysBetween, type Period, periodKeysBetween } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Measures } from '../../platform/db/tables/usage.ts';
import { badField } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import type { Province } from '@evcs/domain/regions';
import { nameGroups, unknownKey } from './groups.ts';
import { measuresOfRollup, presentUsage, sumMeasures } from './measures.ts';
import { usageRows } from './usage-rows.ts';

type Question = ParsedInputOf<typeof getStats>;

const periodRules: Record<Period, { keyFormat: string; maxDays: number }> = {
  year: { keyFormat: 'YYYY', maxDays: 36_600 },
  month: { keyFormat: 'YYYY-MM', maxDays: 11_000 },
  week: { keyFormat: 'IYYY-"W"IW', maxDays: 3660 },
  day: { keyFormat: 'YYYY-MM-DD', maxDays: 1100 },
  hour: { keyFormat: 'YYYY-MM-DD"T"HH24', maxDays: 62 },
};

const groupColumns = {
  city: 'usage.cityCode',
  county: 'usage.countyCode',
  operator: 'usage.operatorId',
};

export async function readStats(
  db: Db,
  viewer: Viewer,
  province: Province,
  question: Question,
): Promise<OutputOf<typeof getStats>> {
  const { by, period, from, to } = question;
  const { keyFormat, maxDays } = periodRules[period];
  if (daysBetween(from, to) >= maxDays) {
    throw badField('to', {
      zh: `按此周期统计时，日期范围不能超过 ${maxDays} 天`,
      en: `By ${period}, a range can span at most ${maxDays} days`,
    });
  }

  const { rows } = await sql<Measures & { period: string; key: string }>`
    select to_char(usage.starts_at, ${keyFormat}) as period,
      coalesce(${sql.ref(groupColumns[by])}, ${unknownKey}) as key, ${measuresOfRollup}
    ${usageRows(viewer.scope, question)}
    group by 1, 2 having sum(usage.orders) > 0 order by 1, 2`.execute(db);

  const byPeriod = Map.groupBy(rows, (row) => row.period);
  const byGroup = Map.groupBy(rows, (row) => row.key);
  const names = await nameGroups(db, viewer, province, question, [...byGroup.keys()]);
  return {
    items: rows.map((row) => ({
      period: row.period,
      key: row.key,
      name: names.get(row.key) ?? row.key,
      ...presentUsage(row),
    })),
    trend: periodKeysBetween(period, from, to).map((key) => ({
      period: key,
      ...presentUsage(sumMeasures(byPeriod.get(key) ?? [])),
    })),
    groups: [...names]
      .map(([key, name]) => ({ key, name, sum: sumMeasures(byGroup.get(key) ?? []) }))
      .toSorted((a, b) => b.sum.energyWh - a.sum.energyWh)
      .map(({ key, name, sum }) => ({ key, name, ...presentUsage(sum) })),
    totals: presentUsage(sumMeasures(rows)),
  };
}
