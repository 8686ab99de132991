import { Can, useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { listOperatorOptions } from '@evcs/contract/operators';
import {
  approveRobot,
  listRobots,
  removeRobot,
  type Robot,
  robotFormats,
  robotLabels,
  robotStates,
  setRobot,
} from '@evcs/contract/robots';
import { optionsOf } from '@evcs/domain/text';
import {
  ConfirmDialog,
  field,
  filter,
  FormDialog,
  ListPage,
  StatusBadge,
  useDialog,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

function SetRobot({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const operators = useQuery(queryFor(listOperatorOptions, {})).data;
  if (!operators) return null;
  const choices = operators.map(({ operatorId, name }) => ({ value: operatorId, label: name }));
  return (
    <FormDialog
      endpoint={setRobot}
      title={t`Set a robot`}
      width={560}
      values={{
        format: 'dingtalk',
        operatorId: choices.length === 1 ? choices[0]?.value : undefined,
      }}
      fields={[
        ...(choices.length === 1 ? [] : [field.select('operatorId', labels.operator, choices)]),
        field.select(
          'format',
          robotLabels.format,
          optionsOf(robotFormats).map(({ value, label }) => ({ value, label: text(label) })),
        ),
        field.text('url', t`Webhook URL`, {
          description: t`As the group's settings show it. Its key is never shown again.`,
        }),
        field.text('secret', t`Signing secret`, {
          description: t`Only for a DingTalk robot that signs. If it has a keyword instead, every post contains 充电平台.`,
          adapt: ({ format }) => ({ disabled: format !== 'dingtalk' }),
        }),
      ]}
      success={({ state }) =>
        state === 'approved'
          ? t`Saved. A greeting is on its way to the group.`
          : t`Saved. It waits for approval by staff.`
      }
      onClose={onClose}
    >
      <Text c="dimmed">{t`The group is told of each rectification notice. This replaces any robot that the operator has.`}</Text>
    </FormDialog>
  );
}

export function RobotList() {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();

  function actionsOf({ id, address, state }: Robot) {
    const form = {
      values: { id },
      subject: address,
      success: t`Done. The operator has been told.`,
      onClose,
    };
    const approve = (
      <ConfirmDialog
        {...form}
        endpoint={approveRobot}
        title={t`Approve the robot`}
        consequence={t`The platform's server will call this address. Check that it is DingTalk's or WeCom's.`}
        submitLabel={t`Approve`}
        destructive={false}
      />
    );
    const remove = (
      <ConfirmDialog
        {...form}
        endpoint={removeRobot}
        title={t`Remove the robot`}
        consequence={t`Notices then come only to the operator's window.`}
        reason="reason"
        submitLabel={t`Remove the robot`}
      />
    );
    return [
      ...(state === 'pending' && can('link:approve')
        ? [{ label: t`Approve`, onClick: () => open(approve) }]
        : []),
      ...(can('link:edit') ? [{ label: t`Remove the robot`, onClick: () => open(remove) }] : []),
    ];
  }

  return (
    <>
      <ListPage
        endpoint={listRobots}
        title={text(robotLabels.robots)}
        filters={[filter.select('state', labels.status, optionsOf(robotStates))]}
        columns={(column) => [
          column.operator(),
          column.custom('format', robotLabels.format, ({ format }) => text(robotFormats[format])),
          column.text('address', robotLabels.address, { maxWidth: 380 }),
          column.custom('state', labels.status, ({ state }) => (
            <StatusBadge tone={state === 'approved' ? 'success' : 'warning'}>
              {text(robotStates[state])}
            </StatusBadge>
          )),
          column.time('lastSentAt', robotLabels.lastSentAt),
          column.text('failure', robotLabels.failure, { maxWidth: 320 }),
        ]}
        actions={
          <Can permission="link:edit">
            <Button onClick={() => open(<SetRobot onClose={onClose} />)}>{t`Set a robot`}</Button>
          </Can>
        }
        rowActions={actionsOf}
        emptyHint={t`A DingTalk or WeCom group can be told of each rectification notice. Add a robot to the group, and give its address here.`}
      />
      {dialog}
    </>
  );
}
