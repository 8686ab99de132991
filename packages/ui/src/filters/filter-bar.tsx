import { useAccess } from '@evcs/access';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Query } from '../page/page-context.ts';
import type { Filter, QueryChange } from './filter.ts';
import classes from './filters.module.css';

const gap = 8;
/** The width that is kept free for the "More" and "Reset" buttons. */
const buttonsWidth = 160;

interface FilterBarProps {
  /** Before the filters. */
  heading?: ReactNode;
  filters: Filter[];
  query: Query;
  onChange: (change: QueryChange) => void;
  /** Pass this only while there is something to reset. */
  onReset?: () => void;
  /** Buttons at the right. */
  children?: ReactNode;
}

function countThatFit(filters: Filter[], width: number): number {
  let room = width - buttonsWidth;
  const firstOver = filters.findIndex((filter) => (room -= filter.width + gap) < 0);
  return firstOver === -1 ? filters.length : Math.max(1, firstOver);
}

/** One row of filters. The rest are folded, unless one of them is in use. */
export function FilterBar({
  heading,
  filters: given,
  query,
  onChange,
  onReset,
  children,
}: FilterBarProps) {
  const { t } = useLingui();
  const { isOperator } = useAccess();
  const filters = given.filter(({ keys }) => !isOperator || keys[0] !== 'operatorId');
  const { ref, width } = useElementSize();
  const [choice, setChoice] = useState<boolean>();
  const fitting = countThatFit(filters, width || window.innerWidth - 160);
  const foldedInUse = filters
    .slice(fitting)
    .filter(({ keys }) => keys.some((key) => query[key])).length;
  const isOpen = choice ?? foldedInUse > 0;
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;

  return (
    <div className={classes.bar}>
      {heading && <div className={classes.heading}>{heading}</div>}
      <div ref={ref} className={classes.filters}>
        {(isOpen ? filters : filters.slice(0, fitting)).map(({ keys, label, width, render }) => (
          <div key={keys.join()} style={{ width }}>
            {render({ label, query, onChange })}
          </div>
        ))}
        {fitting < filters.length && (
          <Button
            variant="subtle"
            px={8}
            c="var(--evcs-accent)"
            aria-expanded={isOpen}
            onClick={() => setChoice(!isOpen)}
          >
            {isOpen ? t`Fewer` : t`More`}
            {!isOpen && foldedInUse > 0 && ` (${foldedInUse})`}
            <Chevron size={15} aria-hidden />
          </Button>
        )}
        {onReset && (
          <Button variant="subtle" color="gray" px={8} onClick={onReset}>{t`Reset`}</Button>
        )}
      </div>
      <div className={classes.tools}>{children}</div>
    </div>
  );
}
