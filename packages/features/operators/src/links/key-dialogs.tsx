import { type KeySet, type Link, rotateLinkKeys, saveOutboundKeys } from '@evcs/contract/links';
import { Dialog, field, FieldGrid, FormDialog, Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, Text } from '@mantine/core';
import classes from './links.module.css';

const keyNames = [
  ['operatorSecret', 'OperatorSecret'],
  ['dataSecret', 'DataSecret'],
  ['dataSecretIv', 'DataSecretIV'],
  ['sigSecret', 'SigSecret'],
] as const;

interface DialogProps {
  link: Link;
  onClose: () => void;
}

export function ShownKeys(props: { title: string; keys: KeySet; onClose: () => void }) {
  const { t } = useLingui();
  return (
    <Dialog title={props.title} width={580} onClose={props.onClose}>
      <Stack gap={16} className={classes.keys}>
        <FieldGrid
          record={props.keys}
          fields={(column) => keyNames.map(([key, name]) => column.id(key, name))}
        />
        <Notice tone="info">{t`Use each key's characters as its bytes. Never hex-decode one.`}</Notice>
      </Stack>
    </Dialog>
  );
}

export function RotateKeys({ link, ...props }: DialogProps & { onDone: (keys: KeySet) => void }) {
  const { t } = useLingui();
  const overlaps = [
    { value: 0, label: t`Not at all (they have leaked)` },
    { value: 1, label: t`For 1 hour` },
    { value: 24, label: t`For 24 hours` },
    { value: 168, label: t`For 7 days` },
    { value: 720, label: t`For 30 days` },
  ];
  return (
    <FormDialog
      {...props}
      endpoint={rotateLinkKeys}
      values={{ id: link.id, overlapHours: 24 }}
      title={t`Rotate keys`}
      fields={[field.select('overlapHours', t`The old keys keep working`, overlaps)]}
      submitLabel={t`Rotate keys`}
      destructive
      success={t`New keys were issued`}
    >
      <Text fw={600}>{link.name}</Text>
      <Text c="dimmed" mt={4}>
        {t`New keys work at once. After the overlap, pushes made with the old ones are refused.`}
      </Text>
    </FormDialog>
  );
}

export function EnterKeys({ link, onClose }: DialogProps) {
  const { t } = useLingui();
  return (
    <FormDialog
      endpoint={saveOutboundKeys}
      values={{ id: link.id }}
      title={t`Enter keys`}
      fields={keyNames.map(([key, name]) => field.text(key, name))}
      success={t`The keys were saved`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`The keys that the operator issued for the platform's calls. They replace any earlier ones at once, and are stored encrypted.`}</Text>
    </FormDialog>
  );
}
