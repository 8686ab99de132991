import { Can } from '@evcs/access';
import {
  type Announcement,
  type AnnouncementStatus,
  listAnnouncements,
} from '@evcs/contract/notices';
import { audienceProfiles } from '@evcs/domain/audiences';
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

const statuses = {
  draft: { tone: 'neutral', label: { zh: '草稿', en: 'Draft' } },
  published: { tone: 'success', label: { zh: '已发布', en: 'Published' } },
  withdrawn: { tone: 'warning', label: { zh: '已撤回', en: 'Withdrawn' } },
} as const satisfies Record<AnnouncementStatus, object>;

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
          filter.select(
            'status',
            t`Status`,
            Object.entries(statuses).map(([value, { label }]) => ({ value, label })),
          ),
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
          column.custom('status', t`Status`, ({ status }) => (
            <StatusBadge tone={statuses[status].tone}>{text(statuses[status].label)}</StatusBadge>
          )),
          column.custom(
            'audiences',
            t`Published to`,
            (row) =>
              row.audiences.map((to) => text(audienceProfiles[to].title)).join(' · ') || null,
            { maxWidth: 480 },
          ),
          column.time('publishedAt', t`Published at`),
          column.text('updatedBy', t`Last changed by`),
          column.time('updatedAt', t`Updated`),
        ]}
        rowActions={rowActions}
        emptyHint={t`Write an announcement and publish it, and it appears in the notices of the consoles you choose.`}
      />
      <Suspense>{dialog}</Suspense>
    </>
  );
}
