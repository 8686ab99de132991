import { Tooltip } from '@mantine/core';
import type { IconRefresh } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import classes from './tool-button.module.css';

interface ToolButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: typeof IconRefresh;
}

/** An icon button in the colour of the bar around it. It can be a menu's target. */
export function ToolButton({ label, icon: Icon, ...button }: ToolButtonProps) {
  return (
    <Tooltip
      label={label}
      openDelay={400}
      disabled={button['aria-expanded'] === true}
      events={{ hover: true, focus: false, touch: false }}
    >
      <button type="button" {...button} className={classes.tool} aria-label={label}>
        <Icon size={18} stroke={1.7} aria-hidden />
      </button>
    </Tooltip>
  );
}
