import { call } from '@evcs/api-client';
import { attachmentLimits } from '@evcs/contract/attachments';
import type { ImportQuestion } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import { maxTableRows, type TableImport, type TableReading } from '@evcs/contract/table-imports';
import { useLingui } from '@lingui/react/macro';
import { Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { upload } from '../attachments/upload.ts';
import { Dialog } from '../dialog/dialog.tsx';
import { useCommand } from '../forms/use-command.ts';
import { useText } from '../language.ts';
import { DownloadButton } from '../list/download-button.tsx';
import { Notice } from '../states/notice.tsx';
import { formatNumber } from '../values/format.ts';
import { FileDetails } from './file-details.tsx';
import { QuestionCard } from './question-card.tsx';
import { questionsToShow } from './questions.ts';

interface TableImportDialogProps {
  of: TableImport;
  /** The inputs that say what the table belongs to. */
  where?: object;
  /** Says what the file should hold, and what the import replaces. */
  children: ReactNode;
  onClose: () => void;
}

interface Checked {
  file: { id: string; name: string };
  options: ReadOptions;
  seen: ImportQuestion[];
  reading: TableReading;
}

/** Uploads a short table, asks what is unclear, shows what was read, and then stores all of it. */
export function TableImportDialog({ of, where, children, onClose }: TableImportDialogProps) {
  const { t } = useLingui();
  const text = useText();
  const forgetChoice = useRef<() => void>(null);
  const [checked, setChecked] = useState<Checked>();
  const check = useMutation({
    async mutationFn({
      file,
      options,
      seen,
    }: Omit<Checked, 'reading' | 'file'> & { file: File | Checked['file'] }) {
      const sent = file instanceof File ? await upload(file, { isTable: true }) : file;
      const reading = await call(of.check, { ...where, file: sent.id, options });
      return { file: sent, options, reading, seen: [...seen, ...reading.questions] };
    },
    onSuccess: setChecked,
    onError: () => setChecked(undefined),
    // The same file may be chosen again once it has been mended.
    onSettled: () => forgetChoice.current?.(),
  });
  const store = useCommand(of.run, {
    success({ records }) {
      const count = formatNumber(records);
      return t`Records imported: ${count}`;
    },
    onDone: onClose,
  });
  const reading = checked?.reading;
  const isReady =
    reading && reading.records > 0 && reading.rejected + reading.questions.length === 0;
  const [rows, { megabytes }] = [formatNumber(maxTableRows), attachmentLimits];

  return (
    <Dialog
      title={text(of.run.action)}
      width={720}
      onClose={onClose}
      footer={
        <>
          <Button variant="default" onClick={onClose}>{t`Cancel`}</Button>
          <Button
            disabled={!isReady || check.isPending}
            loading={store.isPending}
            onClick={() =>
              checked && store.run({ ...where, file: checked.file.id, options: checked.options })
            }
          >{t`Import these records`}</Button>
        </>
      }
    >
      <Stack gap={12}>
        <Text component="div">{children}</Text>
        <Group gap={8}>
          <FileButton
            accept=".xlsx,.xls,.csv,.txt"
            resetRef={forgetChoice}
            onChange={(file) => file && check.mutate({ file, options: {}, seen: [] })}
          >
            {(props) => (
              <Button
                {...props}
                variant="light"
                loading={check.isPending}
              >{t`Choose a file`}</Button>
            )}
          </FileButton>
          <DownloadButton
            path={of.template.path}
            input={{ format: 'xlsx' }}
          >{t`Template`}</DownloadButton>
          <Text c="dimmed">
            {checked?.file.name ?? t`Excel or CSV, up to ${rows} rows and ${megabytes} MB`}
          </Text>
        </Group>
        {check.error && <Notice tone="danger">{check.error.message}</Notice>}
        {checked && checked.seen.length > 0 && (
          <QuestionCard
            questions={questionsToShow({
              ...checked,
              lastCheck: { questions: [], options: {} },
              fromPreview: checked.reading.questions,
            })}
            options={checked.options}
            onChange={(options) => {
              setChecked({ ...checked, options });
              check.mutate({ ...checked, options });
            }}
          />
        )}
        {reading?.questions.length === 0 && <Outcome reading={reading} />}
      </Stack>
    </Dialog>
  );
}

function Outcome({ reading }: { reading: TableReading }) {
  const { t } = useLingui();
  const [good, bad] = [formatNumber(reading.records), formatNumber(reading.rejected)];
  const lines = (all: string[]) => all.map((line) => <div key={line}>{line}</div>);
  return (
    <>
      {reading.rejected > 0 ? (
        <Notice tone="danger">
          <b>{t`Rows with a fault: ${bad}. Nothing is imported until they are mended.`}</b>
          {lines(reading.problems)}
        </Notice>
      ) : (
        <Notice tone={reading.records > 0 ? 'success' : 'warning'}>
          <b>{t`Records read: ${good}`}</b>
          {lines(reading.first)}
          {reading.records > reading.first.length && '…'}
        </Notice>
      )}
      {reading.leftOutSheets.length > 0 && (
        <Notice tone="warning">{lines(reading.leftOutSheets)}</Notice>
      )}
      <FileDetails record={reading} />
    </>
  );
}
