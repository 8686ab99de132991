import { useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import {
  deleteTask,
  listTasks,
  pauseTask,
  runTask,
  startTask,
  type Task,
  taskLabels,
} from '@evcs/contract/tasks';
import { jobGroup, jobStatus } from '@evcs/domain/enums';
import { ConfirmDialog, filter, ListPage, StatusBadge, useCommand, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Button, Text } from '@mantine/core';
import { useState } from 'react';
import { Outcome } from './outcome.tsx';
import { RunHistory, secondsOf } from './run-history.tsx';
import { AddTask, EditTask } from './task-forms.tsx';

type Opened = { dialog: 'add' } | { dialog: 'edit' | 'history' | 'delete'; task: Task };

const { deleted, scheduling, paused } = jobStatus.code;

export function TaskList() {
  const { t } = useLingui();
  const { can } = useAccess();
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);
  useReloading([listTasks], 15, { isMonitor: true });
  const start = useCommand(startTask, { success: t`The task is scheduling` });
  const pause = useCommand(pauseTask, { success: t`The task was paused` });
  const runNow = useCommand(runTask, {
    success: ({ queued }) => (queued ? t`The run was queued` : t`A run is already waiting`),
  });

  function rowActions(task: Task) {
    const { id, status } = task;
    const history = { label: t`Run history`, onClick: () => open({ dialog: 'history', task }) };
    if (status === deleted) return [history];
    const changes = [
      { label: t`Run now`, onClick: () => runNow.run({ id }) },
      status === scheduling
        ? { label: t`Pause`, onClick: () => pause.run({ id }) }
        : {
            label: status === paused ? t`Resume` : t`Start scheduling`,
            onClick: () => start.run({ id }),
          },
      { label: t`Edit`, onClick: () => open({ dialog: 'edit', task }) },
      { label: t`Delete`, destructive: true, onClick: () => open({ dialog: 'delete', task }) },
    ];
    return [history, ...(can('task:edit') ? changes : [])];
  }

  return (
    <>
      <ListPage
        endpoint={listTasks}
        title={t`Scheduled tasks`}
        filters={[
          filter.search(t`Task or operator`),
          filter.enumeration('group', taskLabels.group, jobGroup),
          filter.enumeration('status', labels.status, jobStatus),
        ]}
        columns={(column) => [
          column.custom('name', labels.name, (task) => (
            <Anchor
              component="button"
              inherit
              truncate
              display="block"
              maw={260}
              onClick={() => open({ dialog: 'history', task })}
            >
              {task.name}
            </Anchor>
          )),
          column.text('kindName', taskLabels.kind, { hidden: true }),
          column.enumeration('group', taskLabels.group, jobGroup),
          column.text('operatorName', labels.operator, { maxWidth: 150 }),
          column.status('status', labels.status, jobStatus),
          column.custom('schedule', taskLabels.schedule, (task) => (
            <Text span inherit ff="monospace">
              {task.schedule}
            </Text>
          )),
          column.time('nextRunAt', taskLabels.nextRun),
          column.time('lastRunAt', taskLabels.lastRun),
          column.custom(
            'lastOutcome',
            labels.result,
            (task) => task.lastOutcome && <Outcome of={task.lastOutcome} />,
          ),
          column.custom(
            'lastDurationMs',
            labels.timeTaken,
            (task) => secondsOf(task.lastDurationMs),
            {
              unit: 's',
              align: 'right',
            },
          ),
          column.custom(
            'recentFailures',
            taskLabels.recentFailures,
            ({ recentFailures: count }) =>
              count > 0 ? <StatusBadge tone="danger">{count}</StatusBadge> : '0',
            { align: 'right' },
          ),
          column.text('lastError', taskLabels.error, { maxWidth: 200 }),
        ]}
        actions={
          can('task:edit') && (
            <Button onClick={() => open({ dialog: 'add' })}>{t`Add a task`}</Button>
          )
        }
        rowActions={rowActions}
        emptyHint={t`Add a task to run a job on a schedule.`}
      />
      {opened?.dialog === 'add' && <AddTask onClose={close} />}
      {opened?.dialog === 'edit' && <EditTask task={opened.task} onClose={close} />}
      {opened?.dialog === 'history' && <RunHistory task={opened.task} onClose={close} />}
      {opened?.dialog === 'delete' && (
        <ConfirmDialog
          endpoint={deleteTask}
          values={{ id: opened.task.id }}
          title={t`Delete the task`}
          submitLabel={t`Delete`}
          subject={opened.task.name}
          consequence={
            opened.task.builtIn
              ? t`The platform relies on this built-in task, and a restart will not bring it back. Its work stops until you add another of its kind.`
              : t`It will never run again. Its history stays.`
          }
          success={t`The task was deleted`}
          onClose={close}
        />
      )}
    </>
  );
}
