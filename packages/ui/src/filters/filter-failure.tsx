import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import type { Query } from '../page/page-context.ts';
import { QueryFailure } from '../states/query-failure.tsx';
import { FailedState } from '../states/states.tsx';
import type { Filter, QueryChange } from './filter.ts';
import type { CheckedQuery } from './use-checked-query.ts';

interface FilterFailureProps {
  result: CheckedQuery;
  filters: Filter[];
  query: Query;
  onChange: (change: QueryChange) => void;
}

/** Names each bad value and offers to drop it, or shows why the call failed. */
export function FilterFailure({
  result: { problems, error, retry },
  filters,
  query,
  onChange,
}: FilterFailureProps) {
  const { t } = useLingui();
  const badKeys = Object.keys(problems);
  if (badKeys.length === 0) return <QueryFailure error={error} onRetry={retry} />;

  const lines = Object.entries(problems).map(([key, cause]) => {
    const name = filters.find(({ keys }) => keys.includes(key))?.label ?? key;
    const value = query[key]?.slice(0, 40);
    return <div key={key}>{value ? t`${name} “${value}”: ${cause}` : cause}</div>;
  });
  // If no single value in the query is to blame, the only way to recover is to drop them all.
  const dropped = badKeys.some((key) => query[key]) ? badKeys : Object.keys(query);
  const drop = () => onChange(Object.fromEntries(dropped.map((key) => [key, undefined])));
  return (
    <FailedState
      title={t`These filters cannot be used`}
      description={lines}
      action={<Button variant="default" onClick={drop}>{t`Remove the bad values`}</Button>}
    />
  );
}
