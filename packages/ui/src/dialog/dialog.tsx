import { useLingui } from '@lingui/react/macro';
import { CloseButton } from '@mantine/core';
import { useFocusTrap, useMergedRef, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useId, useState } from 'react';
import classes from './dialog.module.css';
import { useDragging } from './use-dragging.ts';

interface DialogProps {
  title: string;
  width?: number;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** The dialogs on screen, the topmost last. A hidden tab's are not among them. */
let shown: string[] = [];

/**
 * The dialog is open for as long as it is rendered. It stays inside its page, so it hides with its
 * tab.
 */
export function Dialog({ title, width = 480, footer, onClose, children }: DialogProps) {
  const { t } = useLingui();
  const titleId = useId();
  const { ref: dragged, handle } = useDragging();
  const ref = useMergedRef(dragged, useFocusTrap());
  const [opener] = useState(() => document.activeElement);

  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  useEffect(() => {
    shown = [...shown, titleId];
    return () => {
      shown = shown.filter((id) => id !== titleId);
    };
  }, [titleId]);

  useWindowEvent(
    'keydown',
    ({ key, target, isComposing }) => {
      // While a dropdown is open, Escape closes the dropdown and not the dialog.
      const inDropdown =
        target instanceof Element && target.matches('[data-mantine-stop-propagation="true"]');
      if (key === 'Escape' && !isComposing && !inDropdown && shown.at(-1) === titleId) onClose();
    },
    { capture: true },
  );

  return (
    <div className={classes.scrim}>
      <div
        ref={ref}
        className={classes.dialog}
        style={{ width }}
        role="dialog"
        aria-labelledby={titleId}
        tabIndex={-1}
      >
        <div className={classes.header} {...handle}>
          <h2 id={titleId}>{title}</h2>
          <CloseButton aria-label={t`Close`} onClick={onClose} />
        </div>
        <div className={classes.body}>{children}</div>
        {footer && <div className={classes.footer}>{footer}</div>}
      </div>
    </div>
  );
}
