import type { QueryChange } from '../filters/filter.ts';
import { columnBuilders, type DeclareColumns } from './columns.tsx';
import { DataTable } from './data-table.tsx';
import { Pager } from './pager.tsx';

interface ServerTableProps<Row> {
  title: string;
  rows: Row[] | undefined;
  rowKey: (row: Row) => string;
  columns: DeclareColumns<Row>;
  totals?: Row;
  /** The number of rows on all pages. */
  total: number | undefined;
  shown: { sort: string; page: number; pageSize: number };
  canSort: (key: string) => boolean;
  onChange: (change: QueryChange) => void;
}

/** One page of rows that the server sorts and pages, as part of a larger answer. */
export function ServerTable<Row>({
  columns,
  total = 0,
  shown,
  canSort,
  onChange,
  ...table
}: ServerTableProps<Row>) {
  const { sort, page, pageSize } = shown;
  return (
    <>
      <DataTable
        {...table}
        columns={columns(columnBuilders())}
        sorting={{
          value: sort,
          allows: canSort,
          // The rows always have an order, so a click that would clear it reverses it.
          onChange: (next = sort.startsWith('-') ? sort.slice(1) : `-${sort}`) =>
            onChange({ sort: next, page: undefined }),
        }}
      />
      {(total > pageSize || page > 1 || pageSize > 20) && (
        <Pager
          page={page}
          pageSize={pageSize}
          total={total}
          onPage={(next) => onChange({ page: String(next) })}
          onPageSize={(size) => onChange({ pageSize: String(size), page: undefined })}
        />
      )}
    </>
  );
}
