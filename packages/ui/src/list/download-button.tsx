import { download } from '@evcs/api-client';
import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { toast } from '../forms/toast.ts';

export function DownloadButton({
  path,
  input,
  variant = 'default',
  children,
}: {
  path: string;
  input: object;
  variant?: 'default' | 'filled';
  children: string;
}) {
  const { mutate, isPending } = useMutation({
    mutationFn: () => download(path, input),
    onError: ({ message }) => toast('danger', message),
  });
  return (
    <Button
      variant={variant}
      leftSection={<IconDownload size={16} aria-hidden />}
      loading={isPending}
      onClick={() => mutate()}
    >
      {children}
    </Button>
  );
}
