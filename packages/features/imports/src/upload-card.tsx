import '@mantine/dropzone/styles.css';
import { call, newAttempt, queryFor, toBase64 } from '@evcs/api-client';
import type { ImportKind } from '@evcs/contract/import-options';
import {
  createImport,
  getTemplate,
  importKinds,
  importLabels,
  listImports,
  uploadLimits,
  uploadPiece,
} from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import { listOperatorOptions } from '@evcs/contract/operators';
import { Card, DownloadButton, Notice, useText, WorkProgress } from '@evcs/ui';
import { useHelpPage } from '@evcs/ui/help';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Group, SegmentedControl, Select, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFileImport } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';

const { pieceBytes } = uploadLimits;

/** Uploads a file, and returns the new import's id. */
async function sendFile(
  file: File,
  whose: { operatorId: string; kind: ImportKind },
  { signal, onProgress }: { signal: AbortSignal; onProgress: (share: number) => void },
): Promise<string> {
  const announced = { ...whose, fileName: file.name, fileBytes: file.size };
  const { id } = await call(createImport, announced, { ...newAttempt(), signal });
  for (let start = 0; start < file.size; start += pieceBytes) {
    onProgress(start / file.size);
    const content = await toBase64(file.slice(start, start + pieceBytes));
    await call(uploadPiece, { id, position: start / pieceBytes, content }, { signal });
  }
  return id;
}

const kinds = ['orders', 'stations'] as const;

export function UploadCard({ onSent }: { onSent: (id: string) => void }) {
  const { t } = useLingui();
  const text = useText();
  const client = useQueryClient();
  const guide = useHelpPage('importing');
  const operators = useQuery(queryFor(listOperatorOptions, {})).data ?? [];
  const [chosen, setChosen] = useState<string | null>(null);
  const operatorId = operators.length === 1 ? operators[0]?.operatorId : chosen;
  const [kind, setKind] = useState<ImportKind>('orders');
  const [share, setShare] = useState(0);
  const cancel = useRef<AbortController>(null);
  const upload = useMutation({
    async mutationFn([file, ...others]: File[]) {
      if (!operatorId) throw new Error(t`First choose the operator whose records these are.`);
      if (!file || others.length > 0) throw new Error(t`Send one file at a time.`);
      cancel.current = new AbortController();
      setShare(0);
      return sendFile(
        file,
        { operatorId, kind },
        { signal: cancel.current.signal, onProgress: setShare },
      );
    },
    onSuccess: onSent,
    onSettled: () => void client.invalidateQueries({ queryKey: [listImports.path] }),
  });
  const { fileMegabytes, keptDays } = uploadLimits;

  return (
    <Card title={t`Import a file`}>
      <Stack gap="sm">
        <Group gap="sm">
          <SegmentedControl
            aria-label={t`Kind`}
            value={kind}
            onChange={setKind}
            data={kinds.map((value) => ({ value, label: text(importKinds[value]) }))}
          />
          <Select
            aria-label={text(labels.operator)}
            placeholder={text(labels.operator)}
            searchable
            w={260}
            value={operatorId ?? null}
            onChange={setChosen}
            data={operators.map((operator) => ({
              value: operator.operatorId,
              label: operator.name,
            }))}
          />
          <Group ml="auto">
            <Anchor href={guide} target="_blank" fz="sm">{t`Import guide`}</Anchor>
            <DownloadButton
              path={getTemplate.path}
              input={{ kind, format: 'xlsx' }}
            >{t`Download the template`}</DownloadButton>
          </Group>
        </Group>
        {upload.error && upload.error.name !== 'AbortError' && (
          <Notice tone="danger">{upload.error.message}</Notice>
        )}
        {upload.isPending ? (
          <WorkProgress
            label={t`Sending the file`}
            share={share}
            onCancel={() => cancel.current?.abort()}
          />
        ) : (
          <Dropzone
            onDrop={(files) => upload.mutate(files)}
            inputProps={{ 'aria-label': text(importLabels.file) }}
          >
            <Stack align="center" gap={4} py="md" ta="center">
              <IconFileImport size={32} stroke={1.5} color="var(--evcs-accent)" aria-hidden />
              <Text fw={600}>{t`Drop a file here as it was exported, or click to choose one`}</Text>
              <Text c="dimmed">{t`CSV, TSV, xlsx, xls or a zip of them, up to ${fileMegabytes} MB. Nothing is imported until you confirm, and the file is kept for ${keptDays} days.`}</Text>
            </Stack>
          </Dropzone>
        )}
      </Stack>
    </Card>
  );
}
