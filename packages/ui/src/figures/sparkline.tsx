import classes from './figures.module.css';

export interface TrendPoint {
  value: number | null;
  /** Its day and its value in words, which show on hover. */
  label: string;
}

/** The line spans the values' own range, and breaks where one is unknown. */
export function Sparkline({ points }: { points: TrendPoint[] }) {
  const known = points.flatMap(({ value }) => value ?? []);
  if (known.length < 2) return null;
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const line = points.map(({ value }, at) => {
    if (value === null) return '';
    const y = most === least ? 50 : 94 - (88 * (value - least)) / (most - least);
    return `${typeof points[at - 1]?.value === 'number' ? 'L' : 'M'}${at + 0.5} ${y.toFixed(1)}`;
  });
  return (
    <svg
      className={classes.sparkline}
      viewBox={`0 0 ${points.length} 100`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={line.join('')} />
      {points.map(({ label }, at) => (
        <rect key={label} x={at} width={1} height={100}>
          <title>{label}</title>
        </rect>
      ))}
    </svg>
  );
}
