import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import classes from './paper.module.css';

/** A hidden tab's refs are detached, so only the paper on screen takes over the printer. */
function markShown(paper: HTMLElement) {
  const holders: HTMLElement[] = [];
  for (let above = paper.parentElement; above; above = above.parentElement) holders.push(above);
  function mark(isShown: boolean) {
    paper.toggleAttribute('data-printed', isShown);
    for (const holder of holders) holder.toggleAttribute('data-holds-print', isShown);
  }
  mark(true);
  return () => mark(false);
}

/** An A4 sheet in the habits of a Chinese official paper. While it is shown, it is all that the page prints. */
export const Paper = ({ children }: { children: ReactNode }) => (
  <article ref={markShown} className={classes.paper}>
    {children}
  </article>
);

/** Gives a function that writes a day or an instant as a paper does: 2026年6月1日. */
export function useLongDate() {
  const { i18n } = useLingui();
  const format = new Intl.DateTimeFormat(i18n.locale, {
    dateStyle: 'long',
    timeZone: 'Asia/Shanghai',
  });
  return (time: string) => format.format(new Date(time));
}

interface PaperTableProps {
  headers: string[];
  /** The columns, counted from 0, that hold figures. */
  figures?: number[];
  rows: (string | number | null)[][];
}

export function PaperTable({ headers, figures = [], rows }: PaperTableProps) {
  const figure = (column: number) => ({ 'data-figure': figures.includes(column) || undefined });
  return (
    <table>
      <thead>
        <tr>
          {headers.map((header, column) => (
            <th key={column} {...figure(column)}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} {...figure(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
