import type { ChangesOnBase } from '@evcs/contract/stats';
import { formatPercent } from '@evcs/ui';
import { formatBase } from './periods.ts';

export const signedPercent = (value: number | null) =>
  `${value !== null && value >= 0.0005 ? '+' : ''}${formatPercent(value !== null && Math.abs(value) < 0.0005 ? 0 : value)}`;

/** A change in a table: signed, green or red, and with its base's dates on hover. */
export function Change({ value, base }: { value: number | null; base?: ChangesOnBase['base'] }) {
  const tone = Math.abs(value ?? 0) < 0.0005 ? undefined : Number(value) > 0 ? 'success' : 'danger';
  return (
    <span title={formatBase(base)} data-tone={tone} style={tone && { color: 'var(--tone)' }}>
      {signedPercent(value)}
    </span>
  );
}
