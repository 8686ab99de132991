import { useLingui } from '@lingui/react/macro';
import { UnstyledButton } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import { IconChevronRight } from '@tabler/icons-react';
import { useId } from 'react';
import type { Column } from './columns.tsx';
import classes from './table.module.css';

const indentPx = 20;

/** Lays a tree out as rows, open at first. `indent` gives a column the depth and the fold control. */
export function useTreeRows<Row>(
  roots: Row[],
  childrenOf: (row: Row) => Row[],
  rowKey: (row: Row) => string,
) {
  const { t } = useLingui();
  const id = useId();
  const folded = useSet<string>();
  const lay = (rows: Row[], depth: number): [Row, number][] =>
    rows.flatMap((row) => [
      [row, depth],
      ...(folded.has(rowKey(row)) ? [] : lay(childrenOf(row), depth + 1)),
    ]);
  const depths = new Map(lay(roots, 0));

  const indent = (column: Column<Row>): Column<Row> => ({
    ...column,
    render(row) {
      const key = rowKey(row);
      const isOpen = !folded.has(key);
      const nameId = id + encodeURIComponent(key);
      return (
        <span className={classes.branch} style={{ paddingLeft: (depths.get(row) ?? 0) * indentPx }}>
          {childrenOf(row).length > 0 && (
            <UnstyledButton
              aria-label={t`Child rows`}
              aria-describedby={nameId}
              aria-expanded={isOpen}
              onClick={() => (isOpen ? folded.add(key) : folded.delete(key))}
            >
              <IconChevronRight size={16} aria-hidden />
            </UnstyledButton>
          )}
          <span id={nameId}>{column.render(row)}</span>
        </span>
      );
    },
  });

  return { rows: [...depths.keys()], indent };
}
