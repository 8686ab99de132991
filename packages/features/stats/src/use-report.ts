import { labels } from '@evcs/contract/labels';
import { getReport } from '@evcs/contract/reports';
import { addMonths, periodKeysBetween } from '@evcs/domain/time';
import {
  changeQuery,
  filter,
  type QueryChange,
  useCheckedQuery,
  usePage,
  useToday,
} from '@evcs/ui';

const monthsOffered = 120;

/** The report that the tab's query asks for, and the filters that choose it. */
export function useReport() {
  const page = usePage();
  const today = useToday();
  const chosen = changeQuery(page.query, {});
  const result = useCheckedQuery(getReport, chosen);
  const report = result.isStale ? undefined : result.data;
  const months = periodKeysBetween('month', addMonths(today, -monthsOffered), today)
    .toReversed()
    .map((month) => ({ value: month, label: month }));
  const controls = {
    filters: [filter.select('month', labels.month, months), ...filter.where()],
    query: changeQuery(chosen, { month: chosen.month ?? report?.month }),
    // Choosing anything else leaves an issued report for the current figures.
    onChange: (values: QueryChange) =>
      page.setQuery(changeQuery(chosen, { issue: undefined, ...values })),
  };
  const reset = Object.keys(chosen).length > 0 ? () => page.setQuery({}) : undefined;
  return { result, report, controls, reset };
}
