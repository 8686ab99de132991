import { download } from '@evcs/api-client';
import type { ExportFormat } from '@evcs/contract/export';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Button, Loader, Menu } from '@mantine/core';
import { IconDownload, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { toast } from '../forms/toast.ts';
import { formatNumber } from '../values/format.ts';

interface ExportButtonProps {
  /** The list's own path, to which `/export` is appended. */
  path: string;
  /** The list's filters, or undefined while there is nothing to export. */
  input: object | undefined;
}

/** Downloads all the rows that the filters match. It shows how much has come, and can be cancelled. */
export function ExportButton({ path, input }: ExportButtonProps) {
  const { t } = useLingui();
  const [running, setRunning] = useState<AbortController>();
  const [bytes, setBytes] = useState(0);

  async function start(format: ExportFormat) {
    const cancel = new AbortController();
    setRunning(cancel);
    setBytes(0);
    try {
      const all = { ...input, page: undefined, pageSize: undefined, format };
      await download(`${path}/export`, all, { signal: cancel.signal, onProgress: setBytes });
    } catch (error) {
      const cause = error instanceof Error ? error.message : '';
      if (!cancel.signal.aborted) toast('danger', t`The export failed: ${cause}`);
    } finally {
      setRunning(undefined);
    }
  }

  if (running) {
    const megabytes = formatNumber(bytes / 1e6, 1);
    return (
      <Button
        variant="default"
        title={t`Cancel the export`}
        leftSection={<Loader size={14} />}
        rightSection={<IconX size={14} aria-hidden />}
        onClick={() => running.abort()}
      >{t`Exporting, ${megabytes} MB`}</Button>
    );
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon
          variant="default"
          size={36}
          aria-label={t`Export`}
          title={t`Export`}
          disabled={!input}
        >
          <IconDownload size={18} stroke={1.6} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => void start('xlsx')}>{t`Excel workbook (.xlsx)`}</Menu.Item>
        <Menu.Item onClick={() => void start('csv')}>{t`CSV file (.csv)`}</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
