import { useLingui } from '@lingui/react/macro';
import { Tooltip, UnstyledButton } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import classes from './values.module.css';

/** Explains how the figure named `label` is worked out. */
export function Hint({ label, children }: { label: string; children: string }) {
  const { t } = useLingui();
  return (
    <Tooltip label={children} multiline maw={300} withArrow>
      <UnstyledButton className={classes.iconButton} aria-label={t`About ${label}`}>
        <IconInfoCircle size={14} aria-hidden />
      </UnstyledButton>
    </Tooltip>
  );
}
