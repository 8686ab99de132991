import type { Endpoint } from '@evcs/contract/endpoint';
import type { Page } from '@evcs/contract/list';
import { useEffect } from 'react';
import * as z from 'zod';
import { changeQuery, type QueryChange } from '../filters/filter.ts';
import { useCheckedQuery } from '../filters/use-checked-query.ts';
import type { PageContextValue } from '../page/page-context.ts';

export type QueryState = Pick<PageContextValue, 'query' | 'setQuery'>;

const viewKeys = new Set(['page', 'pageSize', 'sort']);
const pageParameter = (page: number) => (page > 1 ? String(page) : undefined);

/** Holds a list's filters, sorting and paging, and fetches its rows. */
export function useList<Data extends Page<unknown>>(
  endpoint: Endpoint<z.ZodObject, z.ZodType<Data>>,
  { query, setQuery }: QueryState,
  fixed?: object,
) {
  const result = useCheckedQuery(endpoint, { ...changeQuery(query, {}), ...fixed });
  const { data, parsed, isStale } = result;
  const page = Number(parsed?.page);
  const pageSize = Number(parsed?.pageSize);
  const filterKeys = Object.keys(query).filter(
    (key) => query[key] && Object.hasOwn(endpoint.input.shape, key) && !viewKeys.has(key),
  );

  /** Changing anything other than the page number returns to the first page. */
  const change = (values: QueryChange) =>
    setQuery(changeQuery(query, { page: undefined, ...values }));

  const isEmptied = !isStale && data?.items.length === 0 && page > 1;
  const earlierPage = isEmptied ? Math.min(page - 1, Math.ceil(data.total / pageSize)) : undefined;
  useEffect(() => {
    if (earlierPage !== undefined)
      setQuery(changeQuery(query, { page: pageParameter(earlierPage) }));
  }, [earlierPage, query, setQuery]);

  return {
    result: isEmptied ? { ...result, data: undefined } : result,
    filterKeys,
    change,
    reset: () => change(Object.fromEntries(filterKeys.map((key) => [key, undefined]))),
    paging: {
      page,
      pageSize,
      onPage: (next: number) => change({ page: pageParameter(next) }),
      onPageSize: (next: number) => change({ pageSize: String(next) }),
    },
    sorting: {
      value: query.sort,
      allows: (key: string) => z.safeParse(endpoint.input.shape.sort, key).success,
      onChange: (sort: string | undefined) => change({ sort }),
    },
  };
}
