import { useLingui } from '@lingui/react/macro';
import { Skeleton, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { PointerEvent } from 'react';
import { unknown } from '../values/format.ts';
import { withUnit } from '../values/with-unit.ts';
import type { Column } from './columns.tsx';
import { type RowAction, RowMenu } from './row-menu.tsx';
import classes from './table.module.css';

interface Sorting {
  /** The key of the sorted column, with a leading minus for descending order. */
  value: string | undefined;
  allows: (key: string) => boolean;
  onChange: (value: string | undefined) => void;
}

interface DataTableProps<Row> {
  title: string;
  columns: Column<Row>[];
  /** This is undefined until the rows first arrive. */
  rows: Row[] | undefined;
  rowKey: (row: Row) => string;
  totals?: Row;
  sorting?: Sorting;
  rowActions?: (row: Row) => RowAction[];
  /** The rows shown are about to be replaced. */
  stale?: boolean;
  /** The same rows are being fetched again. They are not dimmed, or a live list would flicker. */
  busy?: boolean;
  maxHeight?: string;
}

export function DataTable<Row>({
  title,
  columns,
  rows,
  rowKey,
  totals,
  sorting,
  rowActions,
  stale,
  busy,
  maxHeight,
}: DataTableProps<Row>) {
  const { t } = useLingui();
  const cellsOf = (row: Row) =>
    columns.map((column) => <Cell key={column.key} column={column} row={row} />);
  return (
    <div
      className={classes.scroller}
      style={{ maxHeight }}
      role="region"
      aria-label={title}
      aria-busy={busy || stale || !rows}
      data-stale={stale || undefined}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
    >
      <table className={classes.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.key} column={column} sorting={sorting} />
            ))}
            {rowActions && (
              <th data-pinned>
                <VisuallyHidden>{t`Actions`}</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows?.map((row) => (
            <tr key={rowKey(row)}>
              {cellsOf(row)}
              {rowActions && (
                <td data-pinned>
                  <RowMenu actions={rowActions(row)} />
                </td>
              )}
            </tr>
          )) ??
            Array.from({ length: 8 }, (_, index) => (
              <tr key={index} aria-hidden>
                {columns.map(({ key }) => (
                  <td key={key}>
                    <Skeleton h={12} />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
        {totals && (
          <tfoot>
            <tr>{cellsOf(totals)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

function Heading<Row>({
  column: { key, label, unit, align },
  sorting,
}: {
  column: Column<Row>;
  sorting?: Sorting;
}) {
  const heading = withUnit(label, unit);
  if (!sorting?.allows(key)) return <th data-align={align}>{heading}</th>;
  const states = [
    { value: key, order: 'ascending', Icon: IconArrowUp, next: `-${key}` },
    { value: `-${key}`, order: 'descending', Icon: IconArrowDown, next: undefined },
  ] as const;
  const state = states.find(({ value }) => value === sorting.value);
  const Icon = state?.Icon ?? IconSelector;
  return (
    <th data-align={align} aria-sort={state?.order}>
      <UnstyledButton
        className={classes.sort}
        onClick={() => sorting.onChange(state ? state.next : key)}
      >
        {heading}
        <Icon size={14} aria-hidden />
      </UnstyledButton>
    </th>
  );
}

function revealIfCut({ currentTarget: cell }: PointerEvent<HTMLElement>) {
  cell.title = cell.scrollWidth > cell.clientWidth ? cell.textContent : '';
}

function Cell<Row>({
  column: { render, align, maxWidth = 320 },
  row,
}: {
  column: Column<Row>;
  row: Row;
}) {
  return (
    <td data-align={align}>
      <div
        className={classes.cell}
        style={align ? undefined : { maxWidth }}
        onPointerEnter={revealIfCut}
      >
        {render(row) ?? <span className={classes.unknown}>{unknown}</span>}
      </div>
    </td>
  );
}
