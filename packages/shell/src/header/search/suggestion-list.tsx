import { useLingui } from '@lingui/react/macro';
import { IconExternalLink } from '@tabler/icons-react';
import { Fragment } from 'react';
import classes from './search.module.css';
import type { Suggestion } from './suggestions.ts';

interface SuggestionListProps {
  id: string;
  rows: Suggestion[];
  active: number;
  onPoint: (index: number) => void;
  onOpen: () => void;
}

function reveal(row: HTMLElement | null) {
  row?.scrollIntoView({ block: 'nearest' });
}

export function SuggestionList({ id, rows, active, onPoint, onOpen }: SuggestionListProps) {
  const { t } = useLingui();
  return (
    <div id={id} role="listbox" aria-label={t`Suggestions`}>
      {rows.map(({ group, label, detail, link }, index) => (
        <Fragment key={index}>
          {group !== rows[index - 1]?.group && (
            <div className={classes.group} aria-hidden>
              {group}
            </div>
          )}
          <a
            href={link.href}
            target={link.target}
            rel={link.rel}
            id={`${id}-${index}`}
            ref={index === active ? reveal : undefined}
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            className={classes.row}
            onMouseMove={() => onPoint(index)}
            onClick={onOpen}
          >
            <span className={classes.label}>{label}</span>
            <span className={classes.detail}>{detail}</span>
            {link.target && <IconExternalLink size={15} aria-hidden />}
          </a>
        </Fragment>
      ))}
    </div>
  );
}
