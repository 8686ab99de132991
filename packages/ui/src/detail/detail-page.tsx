import type { Endpoint } from '@evcs/contract/endpoint';
import { useLingui } from '@lingui/react/macro';
import { Group, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type * as z from 'zod';
import { Card, CardStack } from '../card/card.tsx';
import type { Figure } from '../figures/figure.ts';
import { KeyFigures } from '../figures/key-figure.tsx';
import { useCheckedQuery } from '../filters/use-checked-query.ts';
import { usePage } from '../page/page-context.ts';
import { QueryFailure } from '../states/query-failure.tsx';
import { FailedState, LoadingState } from '../states/states.tsx';
import type { DeclareColumns } from '../table/columns.tsx';
import classes from './detail.module.css';
import { FieldGrid } from './field-grid.tsx';

interface DetailPageProps<Data> {
  /** The endpoint's input, usually `id`, comes from the tab's query. */
  endpoint: Endpoint<z.ZodObject, z.ZodType<Data>>;
  /** Heads the page, and names its tab. */
  name: (record: NoInfer<Data>) => string;
  subtitle?: (record: NoInfer<Data>) => ReactNode;
  status?: (record: NoInfer<Data>) => ReactNode;
  actions?: (record: NoInfer<Data>) => ReactNode;
  /** What the reader must know first, shown under the heading. */
  notice?: (record: NoInfer<Data>) => ReactNode;
  figures?: (record: NoInfer<Data>) => Figure[];
  /** Declared like a list's columns. */
  fields?: DeclareColumns<NoInfer<Data>>;
  /** Further cards: `Sections`, a `Timeline`, a slot. */
  children?: (record: NoInfer<Data>) => ReactNode;
}

export function DetailPage<Data>({
  endpoint,
  name,
  subtitle,
  status,
  actions,
  notice,
  figures,
  fields,
  children,
}: DetailPageProps<Data>) {
  const { t } = useLingui();
  const { query, setTitle } = usePage();
  const { data, input, error, isStale, retry } = useCheckedQuery(endpoint, query);
  const record = isStale ? undefined : data;
  const title = record === undefined ? undefined : name(record);
  const nameTab = useEffectEvent(setTitle);
  useEffect(() => {
    if (title) nameTab(title);
  }, [title]);

  if (!input)
    return (
      <FailedState
        title={t`This link names no record`}
        description={t`Open the record from its list.`}
      />
    );
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (record === undefined) return <LoadingState />;
  return (
    <CardStack>
      <Card>
        <div className={classes.header}>
          <div>
            <Group gap={12}>
              <h1>{title}</h1>
              {status?.(record)}
            </Group>
            {subtitle && (
              <Text component="div" c="dimmed" mt={2} className={classes.subtitle}>
                {subtitle(record)}
              </Text>
            )}
          </div>
          <Group gap={8}>{actions?.(record)}</Group>
        </div>
      </Card>
      {notice?.(record)}
      {figures && <KeyFigures figures={figures(record)} />}
      {fields && (
        <Card title={t`Basic information`}>
          <FieldGrid<Data> record={record} fields={fields} />
        </Card>
      )}
      {children?.(record)}
    </CardStack>
  );
}
