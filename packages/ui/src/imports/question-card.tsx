import '@mantine/core/styles/Radio.css';
import '@mantine/core/styles/RadioCard.css';
import '@mantine/core/styles/RadioIndicator.css';
import type { ImportQuestion } from '@evcs/contract/import-account';
import { type ReadOptions, withAnswer } from '@evcs/contract/import-options';
import { useLingui } from '@lingui/react/macro';
import { Group, Radio, Select, Stack, Text } from '@mantine/core';
import { Card } from '../card/card.tsx';
import { formatNumber } from '../values/format.ts';
import { StatusBadge } from '../values/status-badge.tsx';
import classes from './question-card.module.css';
import { answerTo, keyOf, type ShownQuestion } from './questions.ts';

interface Editing {
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

type ControlProps = Editing & { question: ImportQuestion };

export function QuestionCard({
  questions,
  note,
  ...editing
}: Editing & { questions: ShownQuestion[]; note?: string }) {
  const { t } = useLingui();
  return (
    <Card title={t`Questions`} note={note}>
      {questions.map((shown) => (
        <Question key={keyOf(shown.question)} {...shown} {...editing} />
      ))}
    </Card>
  );
}

function Question({ isOpen, ...control }: ControlProps & ShownQuestion) {
  const { t } = useLingui();

  const { about, text, columns } = control.question;
  return (
    <Stack gap={8} className={classes.question}>
      <Group gap="sm" align="baseline" wrap="nowrap">
        <Text fw={600}>{text}</Text>
        <Group flex="none">
          <StatusBadge tone={isOpen ? 'warning' : 'success'}>
            {isOpen ? t`To answer` : t`Answered`}
          </StatusBadge>
        </Group>
      </Group>
      {about !== 'map' &&
        columns.map(({ key, header, samples }) => {
          const name = header || key;
          const cells = samples.join(' · ');
          return cells && <Text key={key} c="dimmed">{t`In column “${name}”: ${cells}`}</Text>;
        })}
      {about === 'words' ? <Words {...control} /> : <Choices {...control} />}
    </Stack>
  );
}

/** A radio group takes its name only from its label, which here would repeat the text beside it. */
const namedBy = (label: string) => ({ label, labelProps: { display: 'none' } });

/** A radio group takes an empty value for no choice, and no column's key is a lone space. */
const noColumn = ' ';

function Choices({ question, options, onChange }: ControlProps) {
  const { t } = useLingui();
  const { about, field, columns, mayBeNone } = question;
  const none = columns.length === 1 ? t`No, it is not` : t`None of these`;
  const choices: { value: string; label: string; samples?: string[] }[] =
    about === 'map'
      ? [
          ...columns.map(({ key, header, samples }) => {
            const name = key === header ? header : `${header} ${key}`.trim();
            const isYesOrNo = mayBeNone && columns.length === 1;
            return { value: key, label: isYesOrNo ? t`Yes, it is “${name}”` : name, samples };
          }),
          ...(mayBeNone ? [{ value: noColumn, label: none }] : []),
        ]
      : question.choices;
  const answer = answerTo(question, options);
  const choose = (value: string) =>
    onChange(
      withAnswer(options, { about, field: field ?? '', value: value === noColumn ? '' : value }),
    );
  return (
    <Radio.Group
      {...namedBy(question.text)}
      value={answer === '' ? noColumn : answer}
      onChange={choose}
    >
      <div className={classes.choices}>
        {choices.map(({ value, label, samples }) => (
          <Radio.Card key={value} value={value} className={classes.choice} withBorder={false}>
            <Radio.Indicator size="xs" />
            <div>
              <Text>{label}</Text>
              {samples && (
                <Text size="xs" c="dimmed" lineClamp={2}>
                  {samples.join(' · ')}
                </Text>
              )}
            </div>
          </Radio.Card>
        ))}
      </div>
    </Radio.Group>
  );
}

/** More meanings than this do not fit beside a word, and go into a list that drops down. */
const mostMeaningsInARow = 4;

function Words({ question, options, onChange }: ControlProps) {
  const { t } = useLingui();
  const { field, words, choices } = question;
  return (
    <div className={classes.words}>
      {words.map(({ word, count }) => {
        const rows = formatNumber(count);
        const name = t`Meaning of “${word}”`;
        const control = {
          value: answerTo(question, options, word),
          onChange: (value: string | null) =>
            value &&
            onChange(withAnswer(options, { about: 'words', field: field ?? '', word, value })),
        };
        return (
          <div key={word} className={classes.word}>
            <Text fw={600}>
              {word}
              <Text span c="dimmed" fw={400} ml={8}>
                {count === 1 ? t`1 row` : t`${rows} rows`}
              </Text>
            </Text>
            {choices.length > mostMeaningsInARow ? (
              <Select
                {...control}
                aria-label={name}
                w={260}
                placeholder={t`Choose its meaning`}
                data={choices}
              />
            ) : (
              <Radio.Group {...control} {...namedBy(name)}>
                <Group gap="8px 24px">
                  {choices.map((choice) => (
                    <Radio
                      key={choice.value}
                      size="xs"
                      styles={{ label: { fontSize: 'var(--mantine-font-size-sm)' } }}
                      {...choice}
                    />
                  ))}
                </Group>
              </Radio.Group>
            )}
          </div>
        );
      })}
    </div>
  );
}
