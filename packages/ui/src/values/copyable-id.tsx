import { useLingui } from '@lingui/react/macro';
import { UnstyledButton } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import classes from './values.module.css';

/** Any children, such as a link, are shown in place of the plain value. */
export function CopyableId({ value, children = value }: { value: string; children?: ReactNode }) {
  const { t } = useLingui();
  const { copy, copied } = useClipboard();
  const Icon = copied ? IconCheck : IconCopy;

  function copyOrSelect({ currentTarget }: MouseEvent) {
    if (window.isSecureContext) copy(value);
    // Plain HTTP on an intranet has no clipboard, so the id is left selected for Ctrl+C.
    else getSelection()?.selectAllChildren(currentTarget.previousSibling ?? currentTarget);
  }

  return (
    <span className={classes.id}>
      <span className={classes.idText} title={value}>
        {children}
      </span>
      <UnstyledButton
        className={classes.iconButton}
        aria-label={copied ? t`Copied` : t`Copy ${value}`}
        onClick={copyOrSelect}
      >
        <Icon size={14} aria-hidden />
      </UnstyledButton>
    </span>
  );
}
