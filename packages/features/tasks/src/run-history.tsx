import { labels } from '@evcs/contract/labels';
import {
  listTaskRuns,
  outcomeLabels,
  runHistoryDays,
  type Task,
  taskLabels,
  type TaskRun,
  triggerLabels,
} from '@evcs/contract/tasks';
import { optionsOf } from '@evcs/domain/text';
import {
  Dialog,
  filter,
  formatNumber,
  formatTime,
  RelatedList,
  useReloading,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Text } from '@mantine/core';
import { useState } from 'react';
import { Outcome } from './outcome.tsx';

export const secondsOf = (ms: number | null) => (ms === null ? null : formatNumber(ms / 1000, 2));

export function RunHistory({ task: { id, name }, onClose }: { task: Task; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const [failed, setFailed] = useState<TaskRun>();
  useReloading([listTaskRuns], 5);
  const outcomes = optionsOf(outcomeLabels);
  return (
    <>
      <Dialog title={t`Run history: ${name}`} width={1000} onClose={onClose}>
        <RelatedList
          endpoint={listTaskRuns}
          title={t`Run history`}
          fixed={{ task: id }}
          filters={[
            filter.search(t`Error or operator`),
            filter.select('outcome', labels.result, outcomes),
          ]}
          columns={(column) => [
            column.time('startedAt', labels.startTime),
            column.custom('trigger', taskLabels.trigger, (run) => text(triggerLabels[run.trigger])),
            column.text('operatorName', labels.operator, { maxWidth: 160 }),
            column.custom('outcome', labels.result, (run) => <Outcome of={run.outcome} />),
            column.custom('durationMs', labels.timeTaken, (run) => secondsOf(run.durationMs), {
              unit: 's',
              align: 'right',
            }),
            column.custom(
              'error',
              taskLabels.error,
              (run) =>
                run.error && (
                  <Anchor
                    component="button"
                    inherit
                    truncate
                    display="block"
                    maw={300}
                    onClick={() => setFailed(run)}
                  >
                    {run.error}
                  </Anchor>
                ),
            ),
          ]}
          emptyHint={t`Each run appears here when it starts, and is kept for ${runHistoryDays} days.`}
        />
      </Dialog>
      {failed && (
        <Dialog
          title={`${name} · ${formatTime(failed.startedAt)}`}
          width={720}
          onClose={() => setFailed(undefined)}
        >
          <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{failed.error}</Text>
        </Dialog>
      )}
    </>
  );
}
