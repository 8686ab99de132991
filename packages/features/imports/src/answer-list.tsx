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
  field,
  filter,
  FormDialog,
  RelatedList,
  useDialog,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';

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
          column.custom('about', answerLabels.about, ({ about }) => text(answerTopicLabels[about])),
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

function ChangeDialog({ answer, onClose }: { answer: RememberedAnswer; onClose: () => void }) {
  const { t } = useLingui();
  const { id, value, subject, choices } = answer;
  return (
    <FormDialog
      endpoint={changeAnswer}
      title={t`Change the answer`}
      values={{ id, value }}
      fields={[
        choices.length > 0 ? field.select('value', subject, choices) : field.text('value', subject),
      ]}
      success={t`The answer is changed`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`It applies to the operator's next files. What is already imported stays as it is.`}</Text>
    </FormDialog>
  );
}
