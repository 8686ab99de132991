import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { listOperatorOptions } from '@evcs/contract/operators';
import { addTask, editTask, listTaskKinds, type Task, taskLabels } from '@evcs/contract/tasks';
import { jobGroup } from '@evcs/domain/enums';
import { field, FormDialog, useText } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { NextRuns } from './next-runs.tsx';

const scheduleField = () =>
  field.text('schedule', taskLabels.schedule, {
    description: t`Minute, hour, day, month and weekday, in Beijing time. “30 2 * * *” is 02:30 each day, and “*/15 * * * *” every 15 minutes.`,
  });

const preview = ({ schedule }: Record<string, unknown>) =>
  typeof schedule === 'string' && <NextRuns schedule={schedule} />;

export function AddTask({ onClose }: { onClose: () => void }) {
  const text = useText();
  const kinds = useQuery(queryFor(listTaskKinds, {})).data ?? [];
  const operators = useQuery(queryFor(listOperatorOptions, {})).data ?? [];
  return (
    <FormDialog
      endpoint={addTask}
      title={t`Add a task`}
      values={{ start: true }}
      fields={[
        field.select(
          'kind',
          taskLabels.kind,
          kinds.map(({ kind, name, group }) => ({
            value: kind,
            label: `${name} · ${text(jobGroup.label(group))}`,
          })),
        ),
        field.text('name', labels.name, { half: true, placeholder: t`As its kind` }),
        field.select(
          'operatorId',
          labels.operator,
          operators.map(({ operatorId, name }) => ({ value: operatorId, label: name })),
          {
            half: true,
            placeholder: t`Every operator`,
            // The field stays enabled while it holds a choice made for another kind, so that the
            // choice can be cleared.
            adapt: ({ kind, operatorId }) => ({
              disabled:
                !operatorId && !kinds.some((each) => each.kind === kind && each.takesOperator),
            }),
          },
        ),
        scheduleField(),
        field.switch('start', t`Start it once saved`),
      ]}
      preview={preview}
      width={600}
      success={t`The task was added`}
      onClose={onClose}
    />
  );
}

export function EditTask({ task, onClose }: { task: Task; onClose: () => void }) {
  const { id, version, name, kindName, schedule } = task;
  return (
    <FormDialog
      endpoint={editTask}
      title={t`Edit the task`}
      values={{ id, version, schedule, name: name === kindName ? undefined : name }}
      fields={[scheduleField(), field.text('name', labels.name, { placeholder: kindName })]}
      preview={preview}
      width={600}
      success={t`The task was saved`}
      onClose={onClose}
    />
  );
}
