import { queryFor } from '@evcs/api-client';
import { day } from '@evcs/contract/fields';
import { getStats } from '@evcs/contract/stats';
import { addMonths, type Period } from '@evcs/domain/time';
import { changeQuery, useCheckedQuery, usePage, useToday } from '@evcs/ui';
import { useQuery } from '@tanstack/react-query';
import { defaultStart } from './periods.ts';
import type { Grouping } from './stats.ts';

/** The statistics that the tab's query asks for, and those of the same days a year before. */
export function useStats(by: Grouping, period: Period) {
  const chosen = changeQuery(usePage().query, {});
  const today = useToday();
  const lastDay = day.safeParse(chosen.to).data ?? today;
  const query = { from: defaultStart[period](lastDay), to: today, ...chosen };
  // A city opens into its counties.
  const grouping = by === 'city' && (chosen.cityCode || chosen.countyCode) ? 'county' : by;
  const values = { ...query, by: grouping, period };
  const result = useCheckedQuery(getStats, values);

  // A range that runs into the future is compared only as far as today.
  const range = result.input && {
    from: addMonths(query.from, -12),
    to: addMonths(lastDay < today ? lastDay : today, -12),
  };
  const earlier = getStats.input.safeParse({ ...values, ...range });
  const yearBefore = useQuery({
    ...queryFor(getStats, earlier.data ?? values),
    enabled: earlier.success,
  }).data;

  return { query, grouping, result, yearBefore: earlier.success ? yearBefore : undefined };
}
