import { QuestionCard, questionsToShow } from '@evcs/ui/imports';
import { queryFor } from '@evcs/api-client';
import type { ImportQuestion } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import { checkImport, type ImportDetail, previewImport } from '@evcs/contract/imports';
import { Card, CardSplit, LoadingState, Notice, QueryFailure, useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ColumnTable } from './column-table.tsx';
import { FixedValues } from './fixed-values.tsx';
import { ReadingOptions } from './reading-options.tsx';
import { Verdict } from './verdict.tsx';
import { WordMeanings } from './word-meanings.tsx';

interface MappingStepProps {
  record: ImportDetail;
  /** The questions shown so far. The parent keeps them, because this step leaves the screen during a check. */
  seen: ImportQuestion[];
  onSeen: (questions: ImportQuestion[]) => void;
  onStarted: () => void;
}

export function MappingStep({ record, seen, onSeen, onStarted }: MappingStepProps) {
  const { t } = useLingui();
  const { id, kind } = record;
  const [options, setOptions] = useState(record.options);
  const [settled] = useDebouncedValue(options, 150, { leading: true });
  // Only the check reads the meanings of statuses and types, and hundreds of them would not fit in a URL.
  const previewed = { ...settled, words: { row: settled.words?.row ?? {} } };
  const query = useQuery({
    ...queryFor(previewImport, { id, options: JSON.stringify(previewed) }),
    placeholderData: keepPreviousData,
  });
  const check = useCommand(checkImport, { success: t`The check has started`, onDone: onStarted });
  const preview = query.data;
  if (!preview)
    return (
      <Card>
        {query.error ? (
          <QueryFailure error={query.error} onRetry={() => void query.refetch()} />
        ) : (
          <LoadingState />
        )}
      </Card>
    );

  const { line, fields } = preview;
  const shown = questionsToShow({
    seen,
    lastCheck: record,
    fromPreview: preview.questions,
    options,
  });
  const questions = shown.map(({ question }) => question);
  const open = shown.filter(({ isOpen }) => isOpen).length;
  const problems = preview.problems.filter(
    (problem) => !preview.questions.some(({ text }) => text === problem),
  );
  const isReady = open === 0 && problems.length === 0;
  // The last change may raise a question that the preview has yet to bring.
  const isOutdated = settled !== options || query.isPlaceholderData;
  const editing = {
    options,
    onChange(next: ReadOptions) {
      onSeen(questions);
      setOptions(next);
    },
  };
  const waiting =
    open === 1 ? t`One question needs your answer` : t`${open} questions need your answer`;
  const hindrance = open > 0 ? waiting : t`The file cannot be checked yet`;

  return (
    <>
      {shown.length > 0 && (
        <QuestionCard note={t`Answer once, and it is remembered`} {...editing} questions={shown} />
      )}
      <Verdict
        headline={isReady ? t`Look over the columns below, then check the file` : hindrance}
        detail={t`The check stores nothing. It shows you what would be imported.`}
        actions={
          <Button
            disabled={!isReady || isOutdated}
            loading={check.isPending}
            onClick={() => check.run({ id, options })}
          >
            {t`Check every row`}
          </Button>
        }
      >
        {problems.map((problem) => (
          <Notice key={problem} tone="warning">
            {problem}
          </Notice>
        ))}
      </Verdict>
      <CardSplit>
        <Card title={t`The file's columns`} note={t`Headers on line ${line}`} flush>
          <ColumnTable {...editing} preview={preview} />
        </Card>
        <Card title={t`Options`} note={t`Remembered for this operator`}>
          <Stack gap="sm">
            <WordMeanings {...editing} preview={preview} questions={questions} />
            <FixedValues {...editing} fields={fields} />
            <ReadingOptions {...editing} kind={kind} isText={preview.isText} />
          </Stack>
        </Card>
      </CardSplit>
    </>
  );
}
