import { fileUrl } from '@evcs/api-client';
import { formatDateTime } from '@evcs/domain/time';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Avatar, Group, Text } from '@mantine/core';
import {
  IconAlertTriangle,
  IconBell,
  IconClipboardCheck,
  IconFileImport,
  IconSpeakerphone,
} from '@tabler/icons-react';
import { createElement } from 'react';
import { linkToView } from '../../routing/find-screen.ts';
import { useSession } from '../../session/session-store.ts';
import type { Notice } from '../response-schemas.ts';
import { noticeAvatarPx } from '../constants.ts';
import classes from './notices.module.css';
import { RichText } from './rich-text.tsx';

const icons = new Map<string | undefined, typeof IconBell>([
  ['announcement', IconSpeakerphone],
  ['alarm', IconAlertTriangle],
  ['application', IconClipboardCheck],
  ['import', IconFileImport],
  ['recharge', IconClipboardCheck],
  ['supervision', IconClipboardCheck],
]);

interface NoticeItemProps {
  notice: Notice;
  onRead: () => void;
  onFollow: () => void;
}

export function NoticeItem({ notice, onRead, onFollow }: NoticeItemProps) {
  const { t } = useLingui();
  const { kind, title, image, email, postedAt, link } = notice;
  const href = useSession(
    ({ session }) => session && link && linkToView(session.tree, link.target, link.query),
  );
  return (
    <li className={classes.item}>
      <Avatar src={image ? fileUrl(image) : null} size={noticeAvatarPx} color="accent" alt="">
        {createElement(icons.get(kind) ?? IconBell, { size: 22, stroke: 1.6, 'aria-hidden': true })}
      </Avatar>
      <div>
        {title && (
          <Text fw={600} lineClamp={2}>
            {title}
          </Text>
        )}
        <RichText html={notice.notice} className={classes.excerpt} />
        <Group gap="0 10px" mt={4} fz="xs" c="dimmed">
          {email && <span>{email}</span>}
          {postedAt && (
            <time dateTime={postedAt}>{formatDateTime(new Date(postedAt)).slice(0, -3)}</time>
          )}
          <Anchor component="button" inherit ml="auto" onClick={onRead}>{t`Read all`}</Anchor>
          {href && <Anchor href={href} inherit onClick={onFollow}>{t`Go there`}</Anchor>}
        </Group>
      </div>
    </li>
  );
}
