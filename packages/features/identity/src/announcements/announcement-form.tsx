import {
  type Announcement,
  draftAnnouncement,
  editAnnouncement,
  noticeLabels,
} from '@evcs/contract/notices';
import { field, FormDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { RichTextInput } from './rich-text-input.tsx';

const richText: typeof field.longText = (key, label, options) =>
  field.custom(key, label, '', (props) => <RichTextInput {...props} />, options);

interface AnnouncementFormProps {
  /** The announcement to edit. Without it, the form adds one. */
  announcement?: Announcement;
  onClose: () => void;
}

export function AnnouncementForm({ announcement, onClose }: AnnouncementFormProps) {
  const { t } = useLingui();
  const text = useText();
  const form = {
    fields: [
      field.text('title', t`Headline`),
      richText('body', text(noticeLabels.text), { description: t`A web address becomes a link.` }),
      field.text('titleEn', t`Headline in English`, {
        description: t`Where the English is left empty, everyone reads the wording above.`,
      }),
      richText('bodyEn', t`Body text in English`),
    ],
    success: t`Saved. Readers see it once it is published.`,
    onClose,
  };
  return announcement ? (
    <FormDialog
      {...form}
      endpoint={editAnnouncement}
      title={t`Edit announcement`}
      values={announcement}
    />
  ) : (
    <FormDialog
      {...form}
      endpoint={draftAnnouncement}
      title={t`New announcement`}
      submitLabel={t`Save draft`}
    />
  );
}
