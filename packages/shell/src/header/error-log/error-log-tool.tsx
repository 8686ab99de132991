import { useLingui } from '@lingui/react/macro';
import { useDisclosure } from '@mantine/hooks';
import { IconBug } from '@tabler/icons-react';
import { lazy } from 'react';
import { useErrorLog } from '../../errors/error-log.ts';
import { LazyBoundary } from '../lazy-boundary.tsx';
import { ToolButton } from '../tool-button.tsx';

const ErrorLogDialog = lazy(async () => ({
  default: (await import('./error-log-dialog.tsx')).ErrorLogDialog,
}));

/** The button appears once the first error has been logged. */
export function ErrorLogTool() {
  const { t } = useLingui();
  const count = useErrorLog(({ entries }) => entries.length);
  const [opened, { open, close }] = useDisclosure();
  if (count === 0) return null;
  return (
    <>
      <ToolButton label={t`Error log`} icon={IconBug} count={count} onClick={open} />
      {opened && (
        <LazyBoundary onFail={close}>
          <ErrorLogDialog onClose={close} />
        </LazyBoundary>
      )}
    </>
  );
}
