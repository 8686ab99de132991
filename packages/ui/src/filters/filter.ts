import type { ReactNode } from 'react';
import type { Query } from '../page/page-context.ts';

/** An undefined or empty value leaves the query. */
export type QueryChange = Record<string, string | null | undefined>;

export interface FilterControlProps {
  label: string;
  query: Query;
  onChange: (change: QueryChange) => void;
}

export interface Filter<Key extends string = string> {
  /** The endpoint's inputs that it sets. */
  keys: Key[];
  label: string;
  width: number;
  render: (props: FilterControlProps) => ReactNode;
}

export function changeQuery(query: Query, change: QueryChange): Query {
  const entries = Object.entries({ ...query, ...change });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}
