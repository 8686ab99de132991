import { formatPercent } from '@evcs/ui';

/** A change in a table: signed, and green or red. */
export function Change({ value }: { value: number | null }) {
  if (value === null) return formatPercent(value);
  if (Math.abs(value) < 0.0005) return formatPercent(0);
  return (
    <span data-tone={value > 0 ? 'success' : 'danger'} style={{ color: 'var(--tone)' }}>
      {value > 0 && '+'}
      {formatPercent(value)}
    </span>
  );
}
