import type { ImportQuestion } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';
import { useLingui } from '@lingui/react/macro';
import { CloseButton, Group, Input, Text } from '@mantine/core';
import { withoutWord } from './edit-options.ts';

interface WordMeaningsProps {
  preview: Pick<ImportPreview, 'fields' | 'meanings'>;
  /** Their words are shown with the questions, and not again here. */
  questions: ImportQuestion[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** The meanings that the sender gave to words before, which apply to this file too. */
export function WordMeanings({ preview, questions, options, onChange }: WordMeaningsProps) {
  const { t } = useLingui();
  const nameOf = (field: string, meaning: string) =>
    preview.meanings[field]?.find(({ value }) => value === meaning)?.label ?? meaning;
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
            <Text>{`${word} → ${nameOf(field, meaning)}`}</Text>
            <Text size="xs" c="dimmed">
              {preview.fields.find(({ name }) => name === field)?.label}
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
