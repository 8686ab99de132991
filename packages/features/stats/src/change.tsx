import { formatPercent } from '@evcs/ui';

/** A change in a table: signed, and green or red. */
export function Change({ value }: { value: number | null }) {
  if (!value) return formatPercent(value);
  return (
    <span data-tone={value > 0 ? 'success' : 'danger'} style={{ color: 'var(--tone)' }}>
      {value > 0 && '+'}
      {formatPercent(value)}
    </span>
  );
}
