import { useLingui } from '@lingui/react/macro';
import { NativeSelect, Pagination } from '@mantine/core';
import { formatNumber } from '../values/format.ts';
import classes from './table.module.css';

const pageSizes = [10, 20, 50, 100, 200];

interface PagerProps {
  page: number;
  pageSize: number;
  total: number;
  totalCapped?: boolean;
  onPage: (page: number) => void;
  onPageSize: (pageSize: number) => void;
}

export function Pager({ page, pageSize, total, totalCapped, onPage, onPageSize }: PagerProps) {
  const { t } = useLingui();
  const count = formatNumber(total);
  const sizes = [...new Set([...pageSizes, pageSize])].toSorted((a, b) => a - b);
  const controlLabels = {
    first: t`First page`,
    previous: t`Previous page`,
    next: t`Next page`,
    last: t`Last page`,
  };
  const pagination = {
    size: 'md',
    gap: 4,
    total: Math.max(1, Math.ceil(total / pageSize)),
    value: page,
    onChange: onPage,
    getControlProps: (control: keyof typeof controlLabels) => ({
      'aria-label': controlLabels[control],
    }),
  };
  return (
    <div className={classes.pager}>
      <span className={classes.count} aria-live="polite">
        {totalCapped ? t`The first ${count}; filter to see the rest` : t`${count} in all`}
      </span>
      <NativeSelect
        size="xs"
        visibleFrom="sm"
        aria-label={t`Rows per page`}
        value={pageSize}
        data={sizes.map((size) => ({ value: String(size), label: t`${size} per page` }))}
        onChange={(event) => onPageSize(Number(event.currentTarget.value))}
      />
      <Pagination {...pagination} visibleFrom="sm" />
      <Pagination {...pagination} hiddenFrom="sm" withPages={false} />
    </div>
  );
}
