import { setAvatar } from '@evcs/contract/profile';
import { useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, FileButton, Group, Text } from '@mantine/core';
import { useRef, useState } from 'react';

const side = 256;

/** The picture's middle square as a small JPEG, in base64. Rejects a file that is not a picture. */
async function shrinkPicture(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser cannot draw.');

  const scale = side / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  // A JPEG would turn transparent parts black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  picture.close();
  return canvas.toDataURL('image/jpeg', 0.85).replace(/^.*,/, '');
}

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
