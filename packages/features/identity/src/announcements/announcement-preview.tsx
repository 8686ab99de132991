import type { Announcement } from '@evcs/contract/notices';
import { Dialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Divider, Text, Typography } from '@mantine/core';
import { EditorContent } from '@tiptap/react';
import classes from './rich-text.module.css';
import { useRichText } from './use-rich-text.ts';

export interface AnnouncementDialogProps {
  announcement: Announcement;
  onClose: () => void;
}

function Reading({ title, body }: { title: string; body: string }) {
  const editorProps = { attributes: { role: 'document' } };
  const editor = useRichText({ content: body, editable: false, editorProps });
  return (
    <>
      <Text fz={16} fw={600} mb={8}>
        {title}
      </Text>
      <Typography className={classes.text}>
        <EditorContent editor={editor} />
      </Typography>
    </>
  );
}

export function AnnouncementPreview({ announcement, onClose }: AnnouncementDialogProps) {
  const { t } = useLingui();
  const { title, body, titleEn, bodyEn } = announcement;
  return (
    <Dialog title={t`Preview`} width={600} onClose={onClose}>
      <Reading title={title} body={body} />
      {(titleEn || bodyEn) && (
        <>
          <Divider my={16} label={t`For readers in English`} />
          <Reading title={titleEn ?? title} body={bodyEn ?? body} />
        </>
      )}
    </Dialog>
  );
}
