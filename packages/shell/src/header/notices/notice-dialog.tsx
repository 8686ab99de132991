import { formatDateTime } from '@evcs/domain/time';
import { Dialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Portal, Text } from '@mantine/core';
import type { Notice } from '../response-schemas.ts';
import classes from './notices.module.css';
import { RichText } from './rich-text.tsx';

export function NoticeDialog({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  const { t } = useLingui();
  const { title, postedAt, email } = notice;
  return (
    <Portal>
      <Dialog title={title ?? t`Notices`} width={600} onClose={onClose}>
        <Text fz="xs" c="dimmed" mb={12}>
          {postedAt ? formatDateTime(new Date(postedAt)) : email}
        </Text>
        <RichText html={notice.notice} className={classes.text} />
      </Dialog>
    </Portal>
  );
}
