import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import classes from './shown-once.module.css';

interface ShownOnceProps {
  label: string;
  secret: string;
  /** Says what it is for. */
  children: string;
  onDone: () => void;
}

/** A secret that the server will not give again. It is saved as a file, since an intranet's plain HTTP has no clipboard. */
export function ShownOnce({ label, secret, children, onDone }: ShownOnceProps) {
  const { t } = useLingui();
  return (
    <Stack gap={10}>
      <Text size="sm">{children}</Text>
      <pre className={classes.secret} role="note" aria-label={label}>
        {secret}
      </pre>
      <Button
        component="a"
        variant="default"
        download={`${label}.txt`}
        href={`data:text/plain,${encodeURIComponent(secret)}`}
      >{t`Save as a file`}</Button>
      <Button onClick={onDone}>{t`I have kept it`}</Button>
    </Stack>
  );
}
