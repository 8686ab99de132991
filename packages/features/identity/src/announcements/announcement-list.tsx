import { Can } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { type Announcement, listAnnouncements, noticeLabels } from '@evcs/contract/notices';
import { audienceProfiles } from '@evcs/domain/audiences';
import { newsStatus } from '@evcs/domain/enums';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage, StatusBadge, useDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Button } from '@mantine/core';
import { type ComponentType, lazy, Suspense } from 'react';
import type { AnnouncementDialogProps } from './announcement-preview.tsx';
import { DeleteDialog, PublishDialog, WithdrawDialog } from './status-dialogs.tsx';

// The editor is far heavier than the list.
const AnnouncementForm = lazy(async () => ({
  default: (await import('./announcement-form.tsx')).AnnouncementForm,
}));
const AnnouncementPreview = lazy(async () => ({
  default: (await import('./announcement-preview.tsx')).AnnouncementPreview,
}));

export function AnnouncementList() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const opener = (Opened: ComponentType<AnnouncementDialogProps>, row: Announcement) => () =>
    open(<Opened announcement={row} onClose={onClose} />);

  function rowActions(row: Announcement) {
    const edit = { label: t`Edit`, onClick: opener(AnnouncementForm, row) };
    const publish = { label: t`Publish`, onClick: opener(PublishDialog, row) };
    const withdraw = { label: t`Withdraw`, onClick: opener(WithdrawDialog, row) };
    const remove = {
      label: t`Delete draft`,
      onClick: opener(DeleteDialog, row),
      destructive: true,
    };
    const byStatus = {
      draft: [edit, publish, remove],
      published: [withdraw],
      withdrawn: [edit, publish],
    };
    return [
      { label: t`Preview`, onClick: opener(AnnouncementPreview, row) },
      ...byStatus[row.status].map((action) => ({
        ...action,
        permission: 'announcement:edit' as const,
      })),
    ];
  }

  return (
    <>
      <ListPage
        endpoint={listAnnouncements}
        title={t`Announcements`}
        filters={[
          filter.search(t`Headline`),
          filter.select('status', labels.status, optionsOf(newsStatus.byName)),
        ]}
        actions={
          <Can permission="announcement:edit">
            <Button onClick={() => open(<AnnouncementForm onClose={onClose} />)}>
              {t`New announcement`}
            </Button>
          </Can>
        }
        columns={(column) => [
          column.custom('title', t`Headline`, (row) => (
            <Anchor
              component="button"
              inherit
              truncate
              maw={420}
              display="block"
              onClick={opener(AnnouncementPreview, row)}
            >
              {text({ zh: row.title, en: row.titleEn ?? row.title })}
            </Anchor>
          )),
          column.custom('status', labels.status, ({ status }) => (
            <StatusBadge tone={newsStatus.tone(newsStatus.code[status])}>
              {text(newsStatus.label(newsStatus.code[status]))}
            </StatusBadge>
          )),
          column.custom(
            'audiences',
            t`Published to`,
            (row) =>
              row.audiences.map((to) => text(audienceProfiles[to].title)).join(' · ') || null,
            { maxWidth: 480 },
          ),
          column.time('publishedAt', noticeLabels.publishedAt),
          column.text('updatedBy', noticeLabels.updatedBy),
          column.time('updatedAt', labels.updatedAt),
        ]}
        rowActions={rowActions}
        emptyHint={t`Write an announcement and publish it, and it appears in the notices of the consoles you choose.`}
      />
      <Suspense>{dialog}</Suspense>
    </>
  );
}
