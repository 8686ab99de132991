import { day } from '@evcs/contract/fields';
import { labels } from '@evcs/contract/labels';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import {
  Card,
  CardStack,
  changeQuery,
  type CheckedQuery,
  type Filter,
  filter,
  FilterBar,
  FilterFailure,
  type Query,
  type QueryChange,
  usePage,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { questionOf, stationQuery } from './stats.ts';

/** What the tab's query asks, with a range that starts at `defaultStart` if nobody has chosen one. */
export function useQuestion(defaultStart: (lastDay: string) => string) {
  const page = usePage();
  const today = useToday();
  const chosen = changeQuery(page.query, {});
  const lastDay = day.safeParse(chosen.to).data ?? today;
  const query: Query = { from: defaultStart(lastDay), to: today, ...chosen };
  return {
    query,
    change: (values: QueryChange) =>
      page.setQuery(changeQuery(page.query, { page: undefined, ...values })),
    reset: Object.keys(chosen).length > 0 ? () => page.setQuery({}) : undefined,
    /** Links to the orders and the stations behind the figures of a part of the question. */
    linksOf: (part: Query | undefined) => {
      if (!part) return {};
      const narrowed = { ...query, ...part };
      return {
        orders: page.linkTo('orderList', questionOf(narrowed)),
        stations: narrowed.station ? undefined : page.linkTo('stationList', stationQuery(narrowed)),
      };
    },
  };
}

export type Question = ReturnType<typeof useQuestion>;

const statsFilters = (): Filter[] => [
  filter.enumeration('stationType', labels.stationType, stationType),
  filter.enumeration('siteKind', labels.siteKind, siteKind),
  filter.enumeration('equipmentType', labels.dcOrAc, equipmentType),
  filter.station(),
  filter.owner(),
];

interface QuestionPageProps {
  question: Question;
  result: CheckedQuery;
  /** The filters that follow the range, the place and the operator. */
  filters?: Filter[];
  tools?: ReactNode;
  children: ReactNode;
}

/** The filters of a statistics screen, above its answer or the reason why there is none. */
export function QuestionPage({
  question,
  result,
  filters = statsFilters(),
  tools,
  children,
}: QuestionPageProps) {
  const { t } = useLingui();
  const controls = {
    filters: [filter.dayRange(t`Date range`), ...filter.where(), ...filters],
    query: question.query,
    onChange: question.change,
  };
  return (
    <CardStack>
      <Card flush>
        <FilterBar {...controls} onReset={question.reset}>
          {tools}
        </FilterBar>
      </Card>
      {result.failed ? (
        <Card>
          <FilterFailure result={result} {...controls} />
        </Card>
      ) : (
        children
      )}
    </CardStack>
  );
}
