import { useState } from 'react';
import { columnBuilders, type DeclareColumns } from './columns.tsx';
import { DataTable } from './data-table.tsx';
import { Pager } from './pager.tsx';
import type { RowAction } from './row-menu.tsx';
import { useTreeRows } from './tree-rows.tsx';

/** The combined height of the header, the tabs, a card's title, the pager and the footer. */
const surroundingsPx = 291;
const extraRowPx = 60;

/** As tall as a table may be to fit the window, under `extraRows` rows of filters or figures. */
const tableHeight = (extraRows = 0) =>
  `max(240px, 100vh - ${surroundingsPx + extraRows * extraRowPx}px)`;

interface LocalTableProps<Row> {
  title: string;
  rows: Row[] | undefined;
  rowKey: (row: Row) => string;
  columns: DeclareColumns<Row>;
  totals?: Row;
  rowActions?: (row: Row) => RowAction[];
  /** Makes it a tree, with `rows` as the roots. A tree keeps its order, and has no pages. */
  childrenOf?: (row: Row) => Row[];
  /** The rows of filters or figures above it that should stay in the window with it. */
  extraRows?: number;
}

function compare(a: unknown, b: unknown): number {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? String(a).localeCompare(String(b), 'zh') : difference;
}

/**
 * A table whose rows are all loaded. It shows them as a tree, or sorts and pages them in the
 * browser.
 */
export function LocalTable<Row extends Record<string, unknown>>({
  childrenOf,
  extraRows,
  ...props
}: LocalTableProps<Row>) {
  const table = { ...props, maxHeight: tableHeight(extraRows) };
  return childrenOf ? <TreeTable {...table} childrenOf={childrenOf} /> : <PagedTable {...table} />;
}

function TreeTable<Row>({
  rows,
  columns,
  childrenOf,
  ...table
}: LocalTableProps<Row> & { childrenOf: (row: Row) => Row[] }) {
  const tree = useTreeRows(rows ?? [], childrenOf, table.rowKey);
  const shown = columns(columnBuilders()).map((column, at) => (at ? column : tree.indent(column)));
  return <DataTable {...table} columns={shown} rows={rows && tree.rows} />;
}

function PagedTable<Row extends Record<string, unknown>>({
  rows,
  columns,
  ...table
}: LocalTableProps<Row>) {
  const [sort, setSort] = useState<string>();
  const [wantedPage, setPage] = useState(1);
  const [pageSize, setPageSize] = useState(20);
  const total = rows?.length ?? 0;
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(total / pageSize)));
  const field = sort?.replace(/^-/, '');
  const sorted = field
    ? rows?.toSorted((a, b) => compare(a[field], b[field]) * (field === sort ? 1 : -1))
    : rows;

  return (
    <>
      <DataTable
        {...table}
        columns={columns(columnBuilders())}
        rows={sorted?.slice((page - 1) * pageSize, page * pageSize)}
        sorting={{
          value: sort,
          allows: (key) => total > 1 && key in (rows?.[0] ?? {}),
          onChange(next) {
            setSort(next);
            setPage(1);
          },
        }}
      />
      {total > Math.min(20, pageSize) && (
        <Pager
          page={page}
          pageSize={pageSize}
          total={total}
          onPage={setPage}
          onPageSize={setPageSize}
        />
      )}
    </>
  );
}
