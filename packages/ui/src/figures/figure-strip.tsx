import { Hint } from '../values/hint.tsx';
import { type Figure, formatFigure } from './figure.ts';
import classes from './figures.module.css';

/** A list's totals in one line, each exact. */
export const FigureStrip = ({ figures }: { figures: Figure[] }) => (
  <dl className={classes.strip}>
    {figures.map(({ label, hint, note, href, ...figure }) => (
      <div key={label}>
        <dt className={classes.label}>
          {label}
          {hint && <Hint label={label}>{hint}</Hint>}
        </dt>
        <dd>
          {href ? <a href={href}>{formatFigure(figure)}</a> : formatFigure(figure)}
          {note && <span className={classes.unit}> · {note}</span>}
        </dd>
      </div>
    ))}
  </dl>
);
