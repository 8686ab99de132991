import { useAccess } from '@evcs/access';
import * as api from '@evcs/contract/rectifications';
import type { Permission } from '@evcs/domain/permissions';
import { canTake, type NoticeStep } from '@evcs/domain/rectifications';
import { addDays } from '@evcs/domain/time';
import {
  ConfirmDialog,
  field,
  FormDialog,
  useCommand,
  useDialog,
  usePage,
  withUnit,
} from '@evcs/ui';
import { attachmentsField } from '@evcs/ui/attachments';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { RepairVerdict } from './repair-card.tsx';

interface Action {
  step: NoticeStep;
  label: string;
  permission: Permission;
  /** Without a form, the step is taken at once. */
  form?: ReactNode;
}

const names = api.rectificationLabels;

/** The buttons for the steps that this account may take now. The last of them is the usual one, and is filled. */
export function NoticeActions({ notice }: { notice: api.RectificationDetail }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { id, rules, dueOn, repair } = notice;
  const printHref = usePage().linkTo('rectificationPrint', { id });
  const acknowledge = useCommand(api.acknowledgeRectification, {
    success: t`The notice is acknowledged`,
  });
  const subject = notice.station?.name ?? notice.operatorName;
  const latest = dueOn ? addDays(dueOn, rules.extensionDays) : '';
  const asked = notice.events.find(({ step }) => step === 'askExtension')?.dueOn ?? '';
  const due = dueOn ?? '';
  const form = (title: string, success: string) => ({
    title,
    submitLabel: title,
    success,
    values: { id },
    onClose,
  });
  const reason = field.longText('reason', t`Reason`);

  const labels = {
    issue: t({ message: 'Issue', context: 'a notice' }),
    withdraw: t({ message: 'Withdraw', context: 'a notice' }),
    reply: t({ message: 'Reply', context: 'to a notice' }),
    return: t({ message: 'Return', context: 'a reply' }),
    close: t`Close the notice`,
    ask: t`Ask for more time`,
    grant: t`Grant more time`,
    refuse: t`Refuse more time`,
  };
  const actions: Action[] = [
    {
      step: 'withdraw',
      label: labels.withdraw,
      permission: 'rectification:issue',
      form: (
        <ConfirmDialog
          {...form(labels.withdraw, t`The notice is withdrawn`)}
          endpoint={api.withdrawRectification}
          subject={subject}
          reason="reason"
          consequence={
            notice.number
              ? t`Its operator is told, with your reason. This cannot be undone.`
              : t`Its operator never sees it. For a time, the platform will not draft it again.`
          }
        />
      ),
    },
    {
      step: 'issue',
      label: labels.issue,
      permission: 'rectification:issue',
      form: (
        <ConfirmDialog
          {...form(labels.issue, t`The notice is issued`)}
          endpoint={api.issueRectification}
          destructive={false}
          subject={subject}
          consequence={t`It gets its number and is due on ${due}. Its operator is told at once.`}
        />
      ),
    },
    {
      step: 'askExtension',
      label: labels.ask,
      permission: 'rectification:reply',
      form: (
        <FormDialog
          {...form(labels.ask, t`Your request is sent`)}
          endpoint={api.askExtension}
          fields={[
            reason,
            field.day('dueOn', t`New due date`, { description: t`${latest} at the latest` }),
          ]}
        >
          <Text c="dimmed">{t`You can ask once. Until it is granted, the notice stays due on ${due}.`}</Text>
        </FormDialog>
      ),
    },
    {
      step: 'reply',
      label: labels.reply,
      permission: 'rectification:reply',
      form: (
        <FormDialog
          {...form(labels.reply, t`Your reply is sent`)}
          endpoint={api.replyToRectification}
          width={560}
          fields={[field.longText('text', t`What you found and did`), attachmentsField()]}
        >
          {repair && <RepairVerdict repair={repair} />}
        </FormDialog>
      ),
    },
    { step: 'acknowledge', label: t`Acknowledge`, permission: 'rectification:reply' },
    {
      step: 'refuseExtension',
      label: labels.refuse,
      permission: 'rectification:review',
      form: (
        <FormDialog
          {...form(labels.refuse, t`More time is refused`)}
          endpoint={api.refuseExtension}
          fields={[reason]}
        />
      ),
    },
    {
      step: 'grantExtension',
      label: labels.grant,
      permission: 'rectification:review',
      form: (
        <FormDialog
          {...form(labels.grant, t`More time is granted`)}
          endpoint={api.grantExtension}
          fields={[reason]}
        >
          {t`The due date moves from ${due} to ${asked}.`}
        </FormDialog>
      ),
    },
    {
      step: 'return',
      label: labels.return,
      permission: 'rectification:review',
      form: (
        <FormDialog
          {...form(labels.return, t`The reply is returned`)}
          endpoint={api.returnRectification}
          fields={[reason]}
        >
          <Text c="dimmed">{t`The operator must reply again. The notice stays due on ${due}.`}</Text>
        </FormDialog>
      ),
    },
    {
      step: 'close',
      label: labels.close,
      permission: 'rectification:review',
      form: (
        <FormDialog
          {...form(labels.close, t`The notice is closed`)}
          endpoint={api.closeRectification}
          fields={[
            field.longText('reason', t`Reason`, {
              description:
                repair?.verdict === 'failed'
                  ? t`Closing against the platform's check needs a reason.`
                  : undefined,
            }),
          ]}
        >
          {repair && <RepairVerdict repair={repair} />}
        </FormDialog>
      ),
    },
  ];
  const allowed = actions.filter(
    ({ step, permission }) => can(permission) && canTake(step, notice),
  );

  const editForm = (
    <FormDialog
      endpoint={api.editRectification}
      title={t`Edit the draft`}
      width={600}
      values={{ id, version: notice.version, demand: notice.demand ?? '', dueDays: rules.dueDays }}
      fields={[
        field.longText('demand', names.demand),
        field.number('dueDays', withUnit(t`Time allowed`, t`days`)),
        attachmentsField(notice.attachments),
      ]}
      success={t`The draft is saved`}
      onClose={onClose}
    />
  );

  return (
    <>
      {printHref && (
        <Button
          component="a"
          variant="default"
          href={printHref}
          visibleFrom="xs"
        >{t`Print`}</Button>
      )}
      {notice.status === 'draft' && can('rectification:issue') && (
        <Button variant="default" onClick={() => open(editForm)}>{t`Edit`}</Button>
      )}
      {allowed.map((action) => (
        <Button
          key={action.step}
          variant={action === allowed.at(-1) && action.step !== 'withdraw' ? 'filled' : 'default'}
          loading={!action.form && acknowledge.isPending}
          onClick={() => (action.form ? open(action.form) : acknowledge.run({ id }))}
        >
          {action.label}
        </Button>
      ))}
      {dialog}
    </>
  );
}
