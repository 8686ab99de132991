import {
  type Attachment,
  attachmentLabels,
  attachmentLimits,
  attachmentTypes,
} from '@evcs/contract/attachments';
import { useLingui } from '@lingui/react/macro';
import { Button, FileButton, Input } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { field } from '../forms/fields.tsx';
import { Attachments } from './attachments.tsx';
import { upload } from './upload.ts';

const { perRecord, megabytes } = attachmentLimits;

interface AttachmentsInputProps {
  label: string;
  error?: ReactNode;
  stored: Attachment[];
  onChange: (ids: string[] | { isBusy: true }) => void;
}

function AttachmentsInput({ label, error, stored, onChange }: AttachmentsInputProps) {
  const { t } = useLingui();
  const [files, setFiles] = useState(stored);
  const [isBusy, setBusy] = useState(false);
  const [failures, setFailures] = useState<string[]>([]);
  const forgetChoice = useRef<() => void>(null);

  function settle(next: Attachment[]) {
    setFiles(next);
    onChange(next.map(({ id }) => id));
  }
  async function add(chosen: File[]) {
    const all = [...files];
    const causes: string[] = [];
    setBusy(true);
    // No schema accepts this value, so the form cannot be sent without the files that are on their way.
    onChange({ isBusy: true });
    for (const file of chosen) {
      const { name } = file;
      try {
        if (all.length >= perRecord) throw new Error(t`At most ${perRecord} files`);
        all.push(await upload(file));
        setFiles([...all]);
      } catch (failure) {
        const cause = failure instanceof Error ? failure.message : '';
        causes.push(t`${name} was not added: ${cause}`);
      }
    }
    setFailures(causes);
    setBusy(false);
    settle(all);
    forgetChoice.current?.();
  }

  const refusal = isBusy && error ? t`Wait for the upload to finish` : error;
  return (
    <Input.Wrapper
      label={label}
      labelElement="div"
      description={t`Pictures and PDFs: up to ${perRecord}, of ${megabytes} MB each`}
      error={refusal ?? (failures.join(' · ') || undefined)}
    >
      <Attachments
        files={files}
        onRemove={isBusy ? undefined : (id) => settle(files.filter((file) => file.id !== id))}
      />
      <FileButton
        multiple
        accept={attachmentTypes.join()}
        resetRef={forgetChoice}
        onChange={(chosen) => void add(chosen)}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            size="xs"
            my={4}
            loading={isBusy}
            leftSection={<IconPaperclip size={15} aria-hidden />}
          >{t`Add files`}</Button>
        )}
      </FileButton>
    </Input.Wrapper>
  );
}

/** A form's field for the input `attachments`. `stored` are those that the record has already. */
export const attachmentsField = (stored: Attachment[] = []) =>
  field.custom(
    'attachments',
    attachmentLabels.attachments,
    stored.map(({ id }) => id),
    ({ label, error, onChange }) => (
      <AttachmentsInput label={label} error={error} stored={stored} onChange={onChange} />
    ),
  );
