/** Formats a value, and leaves an unknown one null. */
export const ifKnown = <Value, Shown>(
  value: Value | null,
  format: (value: Value) => Shown,
): Shown | null => (value === null ? null : format(value));
