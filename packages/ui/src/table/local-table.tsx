import { useState } from 'react';
import { columnBuilders, type DeclareColumns } from './columns.tsx';
import { DataTable } from './data-table.tsx';
import { Pager } from './pager.tsx';

interface LocalTableProps<Row> {
  title: string;
  rows: Row[] | undefined;
  rowKey: (row: Row) => string;
  columns: DeclareColumns<Row>;
  totals?: Row;
}

function compare(a: unknown, b: unknown): number {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? String(a).localeCompare(String(b), 'zh') : difference;
}

/** Rows that are all here already, sorted by any column that is a field, and paged in the browser. */
export function LocalTable<Row extends Record<string, unknown>>({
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
