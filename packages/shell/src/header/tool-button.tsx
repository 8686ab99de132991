import { Tooltip } from '@mantine/core';
import type { IconRefresh } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import classes from './tool-button.module.css';

interface ToolButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: typeof IconRefresh;
  /** Shown as a badge, unless it is zero. */
  count?: number;
}

/** An icon button in the colour of the bar around it. It can be a menu's target. */
export function ToolButton({ label, icon: Icon, count = 0, ...button }: ToolButtonProps) {
  return (
    <Tooltip
      label={label}
      openDelay={400}
      disabled={button['aria-expanded'] === true}
      events={{ hover: true, focus: false, touch: false }}
    >
      <button
        type="button"
        {...button}
        className={classes.tool}
        aria-label={count > 0 ? `${label} (${count})` : label}
      >
        <Icon size={18} stroke={1.7} aria-hidden />
        {count > 0 && <span className={classes.count} data-count={count > 99 ? '99+' : count} />}
      </button>
    </Tooltip>
  );
}
