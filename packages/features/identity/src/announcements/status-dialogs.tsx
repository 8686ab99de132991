import {
  type Announcement,
  deleteAnnouncement,
  publishAnnouncement,
  withdrawAnnouncement,
} from '@evcs/contract/notices';
import { audienceProfiles, audiences } from '@evcs/domain/audiences';
import { ConfirmDialog, field, FormDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Checkbox, Stack, Text } from '@mantine/core';
import type { AnnouncementDialogProps } from './announcement-preview.tsx';

const asRead = ({ id, version }: Announcement) => ({ id, version });

export function PublishDialog({ announcement, onClose }: AnnouncementDialogProps) {
  const { t } = useLingui();
  const text = useText();
  return (
    <FormDialog
      endpoint={publishAnnouncement}
      title={t`Publish announcement`}
      values={{ ...asRead(announcement), audiences: announcement.audiences }}
      fields={[
        {
          ...field.text('audiences', t`Published to`),
          render: (props) => (
            <Checkbox.Group {...props}>
              <Stack gap={10} my={8}>
                {audiences.map((audience) => (
                  <Checkbox
                    key={audience}
                    value={audience}
                    label={text(audienceProfiles[audience].title)}
                  />
                ))}
              </Stack>
            </Checkbox.Group>
          ),
        },
      ]}
      submitLabel={t`Publish`}
      success={t`Announcement published`}
      onClose={onClose}
    >
      <Text fw={600}>{announcement.title}</Text>
      <Text c="dimmed" mt={4}>{t`Everyone on the chosen consoles gets it as a notice.`}</Text>
    </FormDialog>
  );
}

export function WithdrawDialog({ announcement, onClose }: AnnouncementDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      endpoint={withdrawAnnouncement}
      title={t`Withdraw announcement`}
      values={asRead(announcement)}
      subject={announcement.title}
      consequence={t`It leaves everyone's notices. You can then edit it and publish it again.`}
      submitLabel={t`Withdraw`}
      success={t`Announcement withdrawn`}
      onClose={onClose}
    />
  );
}

export function DeleteDialog({ announcement, onClose }: AnnouncementDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      endpoint={deleteAnnouncement}
      title={t`Delete draft`}
      values={asRead(announcement)}
      subject={announcement.title}
      consequence={t`A deleted draft cannot be brought back.`}
      submitLabel={t`Delete draft`}
      success={t`Draft deleted`}
      onClose={onClose}
    />
  );
}
