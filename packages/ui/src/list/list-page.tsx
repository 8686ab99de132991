import { useState } from 'react';
import type * as z from 'zod';
import { type Query, usePage } from '../page/page-context.ts';
import { type ListData, type ListDeclaration, ListView } from './list-view.tsx';
import classes from './list.module.css';

/** A list that fills its tab, and keeps its filters, order and page in the URL. */
export function ListPage<Input extends z.ZodObject, Data extends ListData>(
  list: ListDeclaration<Input, Data>,
) {
  const page = usePage();
  return (
    <div className={classes.page}>
      <ListView {...list} state={page} name={list.endpoint.path} />
    </div>
  );
}

/** A list inside a detail page, which leaves the URL alone. */
export function RelatedList<Input extends z.ZodObject, Data extends ListData>(
  list: ListDeclaration<Input, Data>,
) {
  const [query, setQuery] = useState<Query>({ pageSize: '10' });
  return (
    <div className={classes.embedded}>
      <ListView {...list} state={{ query, setQuery }} name={`${list.endpoint.path}:related`} />
    </div>
  );
}
