import { queryFor } from '@evcs/api-client';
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

export function MappingStep({
  record,
  onStarted,
}: {
  record: ImportDetail;
  onStarted: () => void;
}) {
  const { t } = useLingui();
  const { id, kind } = record;
  const [options, setOptions] = useState(record.options);
  const [settled] = useDebouncedValue(options, 150, { leading: true });
  const query = useQuery({
    ...queryFor(previewImport, { id, options: JSON.stringify(settled) }),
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

  const { line, problems } = preview;
  const editing = { options, onChange: setOptions };
  return (
    <CardSplit>
      <Card title={t`The file's columns`} note={t`Headers on line ${line}`} flush>
        <ColumnTable {...editing} preview={preview} />
      </Card>
      <Card title={t`Options`} note={t`Remembered for this operator`}>
        <Stack gap="sm">
          <FixedValues {...editing} fields={preview.fields} />
          <ReadingOptions {...editing} kind={kind} isText={preview.isText} />
          {problems.map((problem) => (
            <Notice key={problem} tone="warning">
              {problem}
            </Notice>
          ))}
          <Button
            disabled={problems.length > 0}
            loading={check.isPending}
            onClick={() => check.run({ id, options })}
          >
            {t`Check every row`}
          </Button>
        </Stack>
      </Card>
    </CardSplit>
  );
}
