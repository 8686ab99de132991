import type { Endpoint } from '@evcs/contract/endpoint';
import type { Page } from '@evcs/contract/list';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Button, Group, Pill } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { FigureStrip } from '../figures/figure-strip.tsx';
import type { Figure } from '../figures/figure.ts';
import { FilterBar } from '../filters/filter-bar.tsx';
import { FilterFailure } from '../filters/filter-failure.tsx';
import type { Filter } from '../filters/filter.ts';
import { EmptyState } from '../states/states.tsx';
import { ColumnChooser, useChosenColumns } from '../table/column-chooser.tsx';
import { columnBuilders, type DeclareColumns } from '../table/columns.tsx';
import { DataTable } from '../table/data-table.tsx';
import { Pager } from '../table/pager.tsx';
import type { RowAction } from '../table/row-menu.tsx';
import { ExportButton } from './export-button.tsx';
import classes from './list.module.css';
import { type QueryState, useList } from './use-list.ts';

export type ListData = Page<{ id: string }>;

export interface ListDeclaration<Input extends z.ZodObject, Data extends ListData> {
  endpoint: Endpoint<Input, z.ZodType<Data>>;
  /** Names the table for a screen reader. */
  title: string;
  /** Shown before the filters. */
  heading?: ReactNode;
  /** Inputs that the reader cannot change, such as the station of a related list. */
  fixed?: NoInfer<Partial<z.input<Input>>>;
  filters?: Filter<NoInfer<keyof z.input<Input> & string>>[];
  columns: DeclareColumns<NoInfer<Data['items'][number]>>;
  /** Totals over every page, shown under the rows. */
  figures?: (data: NoInfer<Data>) => Figure[];
  /** Buttons above the list, of which one may be filled. */
  actions?: ReactNode;
  rowActions?: (row: NoInfer<Data['items'][number]>) => RowAction[];
  /** Tells the reader of an empty list how data gets into it. */
  emptyHint: string;
}

type ListViewProps<Input extends z.ZodObject, Data extends ListData> = ListDeclaration<
  Input,
  Data
> & {
  state: QueryState;
  /** The key under which the reader's choice of columns is stored. */
  name: string;
};

export function ListView<Input extends z.ZodObject, Data extends ListData>(
  props: ListViewProps<Input, Data>,
) {
  const {
    endpoint,
    title,
    fixed,
    filters = [],
    figures,
    actions,
    rowActions,
    emptyHint,
    state,
    name,
  } = props;
  const { t } = useLingui();
  const { query } = state;
  const { result, filterKeys, change, reset, paging, sorting } = useList(endpoint, state, fixed);
  const columns = useChosenColumns(name, props.columns(columnBuilders()));
  const { data } = result;
  const isFiltered = filterKeys.length > 0;
  const linkedKeys = filterKeys.filter(
    (key) => !filters.some(({ keys }) => keys.some((own) => own === key)),
  );

  return (
    <>
      <FilterBar
        heading={props.heading}
        filters={filters}
        query={query}
        onChange={change}
        onReset={isFiltered ? reset : undefined}
      >
        {actions}
        <ActionIcon
          variant="default"
          visibleFrom="sm"
          size={36}
          aria-label={t`Reload the list`}
          title={t`Reload the list`}
          onClick={result.retry}
          disabled={!result.input}
        >
          <IconRefresh size={18} stroke={1.6} aria-hidden />
        </ActionIcon>
        <ExportButton path={endpoint.path} input={data?.total ? result.input : undefined} />
        <ColumnChooser {...columns} />
      </FilterBar>
      {linkedKeys.length > 0 && (
        <Group gap={8} px={16} pb={10}>
          {linkedKeys.map((key) => (
            <Pill
              key={key}
            >{`${columns.all.find((column) => column.key === key)?.label ?? key}: ${query[key]}`}</Pill>
          ))}
        </Group>
      )}
      <div className={classes.rows}>
        {result.failed ? (
          <FilterFailure result={result} filters={filters} query={query} onChange={change} />
        ) : (
          <DataTable
            // The key remounts the table, so that each page starts scrolled to the top.
            key={paging.page}
            title={title}
            columns={columns.shown}
            rows={data?.items}
            rowKey={({ id }) => id}
            rowActions={rowActions}
            sorting={sorting}
            stale={result.isStale}
            busy={result.isFetching}
          />
        )}
        {data?.total === 0 &&
          (isFiltered ? (
            <EmptyState
              title={t`Nothing matches these filters`}
              action={<Button variant="default" onClick={reset}>{t`Clear filters`}</Button>}
            />
          ) : (
            <EmptyState description={emptyHint} />
          ))}
      </div>
      {data && data.total > 0 && (
        <>
          {figures && <FigureStrip figures={figures(data)} />}
          <Pager {...paging} total={data.total} totalCapped={data.totalCapped} />
        </>
      )}
    </>
  );
}
