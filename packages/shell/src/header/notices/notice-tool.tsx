import { useLingui } from '@lingui/react/macro';
import { Popover } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBell } from '@tabler/icons-react';
import { lazy, useRef, useState } from 'react';
import type { Notice } from '../response-schemas.ts';
import { noticePopoverWidthPx } from '../constants.ts';
import { LazyBoundary } from '../lazy-boundary.tsx';
import { ToolButton } from '../tool-button.tsx';
import { useNotices } from './use-notices.ts';

const NoticePanel = lazy(async () => ({
  default: (await import('./notice-panel.tsx')).NoticePanel,
}));
const NoticeDialog = lazy(async () => ({
  default: (await import('./notice-dialog.tsx')).NoticeDialog,
}));

export function NoticeTool() {
  const { t } = useLingui();
  const inbox = useNotices();
  const bell = useRef<HTMLButtonElement>(null);
  const [opened, { close, toggle }] = useDisclosure(false, {
    onOpen: () => inbox.result.isEnabled && void inbox.result.refetch(),
  });
  const [reading, setReading] = useState<Notice>();
  const stopReading = () => setReading(undefined);

  function leave() {
    close();
    bell.current?.focus();
  }

  return (
    <>
      <Popover
        opened={opened}
        onDismiss={close}
        width={noticePopoverWidthPx}
        position="bottom-end"
        shadow="md"
        trapFocus
      >
        <Popover.Target>
          <ToolButton
            ref={bell}
            label={t`Notices`}
            icon={IconBell}
            count={inbox.total}
            onClick={toggle}
          />
        </Popover.Target>
        <Popover.Dropdown p={0} onKeyDown={({ key }) => key === 'Escape' && leave()}>
          <LazyBoundary onFail={close}>
            <NoticePanel {...inbox} onRead={setReading} onLeave={leave} />
          </LazyBoundary>
        </Popover.Dropdown>
      </Popover>
      {reading && (
        <LazyBoundary onFail={stopReading}>
          <NoticeDialog notice={reading} onClose={stopReading} />
        </LazyBoundary>
      )}
    </>
  );
}
