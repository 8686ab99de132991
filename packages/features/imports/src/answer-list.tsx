import {
  answerLabels,
  changeAnswer,
  forgetAnswer,
  listAnswers,
  type RememberedAnswer,
} from '@evcs/contract/import-answers';
import { answerTopicLabels } from '@evcs/contract/import-options';
import { importKinds } from '@evcs/contract/imports';
import { optionsOf } from '@evcs/domain/text';
import {
  ConfirmDialog,
  Dialog,
  filter,
  RelatedList,
  useCommand,
  useDialog,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Select, Text, TextInput } from '@mantine/core';
import { useState } from 'react';

export function AnswerList() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  return (
    <>
      <RelatedList
        endpoint={listAnswers}
        title={t`Remembered answers`}
        emptyHint={t`What you answer while importing a file is kept here, so that the next file need not ask.`}
        filters={[
          filter.search(t`Word or header`),
          filter.select('kind', t`Kind`, optionsOf(importKinds)),
        ]}
        columns={(column) => [
          column.text('subject', answerLabels.subject, { maxWidth: 240 }),
          column.text('answer', answerLabels.answer, { maxWidth: 240 }),
          column.custom(
            'about',
            answerLabels.about,
            ({ about }) => text(answerTopicLabels[about]),
            { hidden: true },
          ),
          column.custom('kind', t`Kind`, ({ kind }) => text(importKinds[kind])),
          column.operator(),
          column.custom(
            'headers',
            answerLabels.headers,
            ({ headers }) => headers.join(' · ') || null,
            {
              maxWidth: 280,
              hidden: true,
            },
          ),
          column.text('answeredBy', answerLabels.answeredBy),
          column.time('answeredAt', answerLabels.answeredAt),
        ]}
        rowActions={(answer) => [
          {
            label: t`Change the answer`,
            onClick: () => open(<ChangeDialog answer={answer} onClose={onClose} />),
          },
          {
            label: t`Forget the answer`,
            destructive: true,
            onClick: () =>
              open(
                <ConfirmDialog
                  endpoint={forgetAnswer}
                  title={t`Forget the answer`}
                  submitLabel={t`Forget`}
                  subject={`${answer.subject} → ${answer.answer}`}
                  consequence={t`The operator's next file is read without it, and asks again if it must. What is already imported stays as it is.`}
                  values={{ id: answer.id }}
                  success={t`The answer is forgotten`}
                  onClose={onClose}
                />,
              ),
          },
        ]}
      />
      {dialog}
    </>
  );
}

/** This is no `FormDialog`, which would take the empty value of "not in the file" for a missing one. */
function ChangeDialog({ answer, onClose }: { answer: RememberedAnswer; onClose: () => void }) {
  const { t } = useLingui();
  const { id, subject, choices } = answer;
  const [value, setValue] = useState(answer.value);
  const [error, setError] = useState<string>();
  const change = useCommand(changeAnswer, {
    success: t`The answer is changed`,
    onDone: onClose,
    onError: ({ message }) => setError(message),
  });
  const control = { label: subject, error, mt: 'sm' };
  return (
    <Dialog
      title={t`Change the answer`}
      footer={
        <>
          <Button variant="default" onClick={onClose}>{t`Cancel`}</Button>
          <Button
            disabled={value === answer.value}
            loading={change.isPending}
            onClick={() => change.run({ id, value })}
          >{t`Save`}</Button>
        </>
      }
      onClose={onClose}
    >
      <Text c="dimmed">{t`It applies to the operator's next files. What is already imported stays as it is.`}</Text>
      {choices.length > 0 ? (
        <Select
          {...control}
          data={choices}
          value={value}
          onChange={(next) => next !== null && setValue(next)}
        />
      ) : (
        <TextInput
          {...control}
          maxLength={500}
          value={value}
          onChange={(event) => setValue(event.currentTarget.value)}
        />
      )}
    </Dialog>
  );
}
