import { type ReactNode, useState } from 'react';
import type * as z from 'zod';
import { Card, CardTitle } from '../card/card.tsx';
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

/** A related list as a card of its own, whose title shares a row with its filters and buttons. */
export function ListCard<Input extends z.ZodObject, Data extends ListData>({
  note,
  ...list
}: ListDeclaration<Input, Data> & { note?: ReactNode }) {
  return (
    <Card flush>
      <RelatedList {...list} heading={<CardTitle note={note}>{list.title}</CardTitle>} />
    </Card>
  );
}
