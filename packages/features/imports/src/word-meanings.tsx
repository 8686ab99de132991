import type { ImportQuestion } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';
import {
  connectorType,
  type Enumeration,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import { useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { CloseButton, Group, Input, Text } from '@mantine/core';
import { withoutWord } from './edit-options.ts';

const enumerations: Enumeration[] = [
  stationType,
  stationStatus,
  siteKind,
  equipmentType,
  connectorType,
];

interface WordMeaningsProps {
  fields: ImportPreview['fields'];
  /** Their words are shown with the questions, and not again here. */
  questions: ImportQuestion[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** The meanings that the sender gave to words before, which apply to this file too. */
export function WordMeanings({ fields, questions, options, onChange }: WordMeaningsProps) {
  const { t } = useLingui();
  const text = useText();
  const names = new Map([
    ['booked', t`Finished: book it`],
    ['skipped', t`Cancelled or not over: skip it`],
    ['refunded', t`Wholly refunded`],
    ['partlyRefunded', t`Partly refunded`],
    ['record', t`A record: import it`],
    ['total', t`A total, heading or signature: leave it out`],
    ['gcj02', t`GCJ-02 (Amap, Tencent)`],
    ['bd09', t`BD-09 (Baidu)`],
    ['wgs84', 'WGS-84 (GPS)'],
    ...enumerations.flatMap(({ byName }) =>
      Object.entries(byName).map(([name, { label }]) => [name, text(label)] as const),
    ),
    ['unknown', t`Unknown (not stored)`],
  ]);
  const isAsked = (field: string, word: string) =>
    questions.some((asked) => asked.field === field && asked.words.some((w) => w.word === word));
  const meanings = Object.entries(options.words ?? {})
    .flatMap(([field, words]) =>
      Object.entries(words).map(([word, meaning]) => ({ field, word, meaning })),
    )
    .filter(({ field, word }) => !isAsked(field, word));
  if (meanings.length === 0) return null;

  return (
    <div>
      <Input.Label labelElement="div">{t`Words explained before`}</Input.Label>
      <Input.Description>{t`Remove one, and this file asks about it again.`}</Input.Description>
      {meanings.map(({ field, word, meaning }) => (
        <Group key={`${field}:${word}`} gap="xs" mt={6} wrap="nowrap">
          <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
            <Text>{`${word} → ${names.get(meaning) ?? meaning}`}</Text>
            <Text size="xs" c="dimmed">
              {fields.find(({ name }) => name === field)?.label}
            </Text>
          </div>
          <CloseButton
            aria-label={t`Remove the meaning of “${word}”`}
            onClick={() => onChange(withoutWord(options, field, word))}
          />
        </Group>
      ))}
    </div>
  );
}
