import { setAvatar } from '@evcs/contract/profile';
import { useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, FileButton, Group, Text } from '@mantine/core';
import { useRef, useState } from 'react';
import { shrinkPicture } from './shrink-picture.ts';

const maxFileMb = 20;

export function AvatarButtons({ hasPicture }: { hasPicture: boolean }) {
  const { t } = useLingui();
  const [problem, setProblem] = useState<string>();
  const forgetFile = useRef<() => void>(null);
  const { run, isPending } = useCommand(setAvatar, {
    success: t`Your picture is updated`,
    onDone: () => setProblem(undefined),
    onError: ({ message }) => setProblem(message),
  });

  function upload(file: File | null) {
    if (!file) return;
    // Otherwise choosing the same file again would do nothing.
    forgetFile.current?.();
    const { name } = file;
    if (file.size > maxFileMb * 2 ** 20) setProblem(t`“${name}” is larger than ${maxFileMb} MB.`);
    else {
      shrinkPicture(file).then(
        (picture) => run({ picture }),
        () => setProblem(t`“${name}” is not a PNG, JPEG or WebP picture.`),
      );
    }
  }

  return (
    <Group gap={8}>
      <FileButton accept="image/png,image/jpeg,image/webp" resetRef={forgetFile} onChange={upload}>
        {(props) => (
          <Button size="xs" variant="default" loading={isPending} {...props}>
            {t`Upload a picture`}
          </Button>
        )}
      </FileButton>
      {hasPicture && (
        <Button size="xs" variant="default" onClick={() => run({ picture: null })}>
          {t`Remove the picture`}
        </Button>
      )}
      {problem && (
        <Text role="alert" fz="xs" c="var(--evcs-danger)">
          {problem}
        </Text>
      )}
    </Group>
  );
}
