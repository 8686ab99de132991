import type { Tone } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import classes from './concerns.module.css';

export interface ConcernItem {
  key: string;
  name: string;
  href?: string | undefined;
  /** At the right of the name. */
  aside?: ReactNode;
  reasons: { text: string; tone: Tone; href?: string | undefined }[];
}

/** Things that need someone, in the given order, each with its reasons. Its sizes follow the type around it. */
export const Concerns = ({ title, items }: { title: string; items: ConcernItem[] }) => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
  <ol className={classes.concerns} aria-label={title} tabIndex={0}>
    {items.map(({ key, name, href, aside, reasons }) => (
      <li key={key}>
        <div>
          <a href={href}>{name}</a>
          <small>{aside}</small>
        </div>
        {reasons.map((reason) => (
          <a key={reason.text} href={reason.href} data-tone={reason.tone}>
            {reason.text}
          </a>
        ))}
      </li>
    ))}
  </ol>
);
