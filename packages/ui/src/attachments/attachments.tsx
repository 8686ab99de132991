import { download, send } from '@evcs/api-client';
import type { Attachment } from '@evcs/contract/attachments';
import { useLingui } from '@lingui/react/macro';
import { Button, CloseButton, UnstyledButton } from '@mantine/core';
import { IconFileText, IconPhoto } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Dialog } from '../dialog/dialog.tsx';
import { toast } from '../forms/toast.ts';
import classes from './attachments.module.css';

/** A picture needs the sign-in's token, which an `img` cannot send, so it is fetched and shown from memory. */
function usePicture({ id, mediaType }: Attachment): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!mediaType.startsWith('image/')) return undefined;
    const abort = new AbortController();
    send('GET', `/attachments/${id}`, { signal: abort.signal })
      .then(async (response) => {
        const made = URL.createObjectURL(await response.blob());
        abort.signal.addEventListener('abort', () => URL.revokeObjectURL(made));
        setUrl(made);
      })
      // The tile then keeps its icon, and a click on it shows the cause.
      .catch(() => setUrl(undefined));
    return () => abort.abort();
  }, [id, mediaType]);
  return url;
}

function Tile({ file, onRemove }: { file: Attachment; onRemove?: () => void }) {
  const { t } = useLingui();
  const picture = usePicture(file);
  const [isOpen, setOpen] = useState(false);
  const { name } = file;
  const Icon = file.mediaType.startsWith('image/') ? IconPhoto : IconFileText;
  const save = () =>
    void download(`/attachments/${file.id}`, {}).catch((error: Error) =>
      toast('danger', error.message),
    );
  return (
    <li>
      <UnstyledButton title={name} onClick={picture ? () => setOpen(true) : save}>
        {picture ? <img src={picture} alt="" /> : <Icon size={32} stroke={1.3} aria-hidden />}
        <span>{name}</span>
      </UnstyledButton>
      {onRemove && (
        <CloseButton
          size="sm"
          className={classes.remove}
          aria-label={t`Remove ${name}`}
          onClick={onRemove}
        />
      )}
      {isOpen && (
        <Dialog
          title={name}
          width={960}
          footer={<Button variant="default" onClick={save}>{t`Download`}</Button>}
          onClose={() => setOpen(false)}
        >
          <img className={classes.whole} src={picture} alt={name} />
        </Dialog>
      )}
    </li>
  );
}

/** A record's pictures and PDFs. A picture opens in a dialog, and a PDF is saved. */
export function Attachments({
  files,
  onRemove,
}: {
  files: Attachment[];
  onRemove?: (id: string) => void;
}) {
  if (files.length === 0) return null;
  return (
    <ul className={classes.files}>
      {files.map((file) => (
        <Tile key={file.id} file={file} onRemove={onRemove && (() => onRemove(file.id))} />
      ))}
    </ul>
  );
}
