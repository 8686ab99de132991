import { EmptyState, FailedState, LoadingState } from '@evcs/ui/states';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import type { Notice } from '../response-schemas.ts';
import { NoticeItem } from './notice-item.tsx';
import classes from './notices.module.css';
import type { useNotices } from './use-notices.ts';

interface NoticePanelProps extends ReturnType<typeof useNotices> {
  onRead: (notice: Notice) => void;
  onLeave: () => void;
}

export function NoticePanel(props: NoticePanelProps) {
  const { notices, total, result, clearing, onRead, onLeave } = props;
  const { t } = useLingui();
  const shown = notices.length;

  if (result.isLoading) return <LoadingState />;
  if (result.isLoadingError)
    return <FailedState error={result.error} onRetry={() => void result.refetch()} />;
  if (shown === 0) {
    return (
      <EmptyState
        title={t`No new notices`}
        description={t`Announcements and reminders appear here.`}
      />
    );
  }
  return (
    <>
      <div className={classes.heading}>
        <Text fw={600}>{t`Notices`}</Text>
        <Button
          variant="subtle"
          size="compact-xs"
          loading={clearing.isPending}
          onClick={() => clearing.mutate(undefined, { onSuccess: onLeave })}
        >{t`Clear messages`}</Button>
      </div>
      <ul className={classes.list}>
        {notices.map((notice, index) => (
          <NoticeItem
            key={notice.id ?? index}
            notice={notice}
            onFollow={onLeave}
            onRead={() => {
              onLeave();
              onRead(notice);
            }}
          />
        ))}
      </ul>
      {total > shown && (
        <Text fz="xs" c="dimmed" ta="center" p={8}>{t`The newest ${shown} of ${total}`}</Text>
      )}
    </>
  );
}
