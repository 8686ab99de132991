import type { ReactNode } from 'react';
import classes from './card.module.css';

interface CardProps {
  title?: string;
  /** Beside the title: a unit or a range. */
  note?: ReactNode;
  actions?: ReactNode;
  /** For a table, which runs from edge to edge. */
  flush?: boolean;
  children: ReactNode;
}

export const CardTitle = ({ note, children }: { note?: ReactNode; children: string }) => (
  <>
    <h2 className={classes.title}>{children}</h2>
    <span className={classes.note}>{note}</span>
  </>
);

export function Card({ title, note, actions, flush, children }: CardProps) {
  return (
    <section className={classes.card}>
      {title && (
        <div className={classes.header}>
          <CardTitle note={note}>{title}</CardTitle>
          {actions}
        </div>
      )}
      <div className={classes.body} data-flush={flush || undefined}>
        {children}
      </div>
    </section>
  );
}

/** A page of cards, one under another. */
export const CardStack = ({ children }: { children: ReactNode }) => (
  <div className={classes.stack}>{children}</div>
);

/** A wide card beside a narrow one, and above it on a small screen. */
export const CardSplit = ({ children }: { children: ReactNode }) => (
  <div className={classes.split}>{children}</div>
);

/** Heads the cards that follow it in a stack. */
export const SectionTitle = ({ note, children }: { note?: string; children: string }) => (
  <div className={classes.section}>
    <CardTitle note={note}>{children}</CardTitle>
  </div>
);

/** Cards of one width side by side, as many to a row as fit. */
export const CardRow = ({ minHeight, children }: { minHeight?: number; children: ReactNode }) => (
  <div className={classes.row} style={{ minHeight }}>
    {children}
  </div>
);
