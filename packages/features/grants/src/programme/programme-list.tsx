import { useAccess } from '@evcs/access';
import { listProgrammes, programmeLabels as names } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import {
  grantKindLabels,
  type GrantKind,
  grantKinds,
  programmeStatusLabels,
} from '@evcs/domain/grants';
import { optionsOf } from '@evcs/domain/text';
import { filter, LabelBadge, ListPage, useDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { ProgrammeForm } from './programme-form.tsx';

export function ProgrammeList() {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const drafting: Record<GrantKind, string> = {
    operating: t`Draft an operating grant`,
    construction: t`Draft a construction grant`,
  };
  return (
    <>
      <ListPage
        endpoint={listProgrammes}
        title={t`Grant programmes`}
        filters={[
          filter.search(labels.name),
          filter.select('kind', names.kind, optionsOf(grantKindLabels)),
          filter.select('status', labels.status, optionsOf(programmeStatusLabels)),
          ...(can('grant:plan') || can('grant:approve') || can('grant:pay')
            ? [
                filter.select('waiting', t`Waiting for me`, [
                  { value: 'publicise', label: t`To publicise` },
                  { value: 'approve', label: t`To approve` },
                  { value: 'pay', label: t`To pay` },
                ]),
              ]
            : []),
        ]}
        columns={(column) => [
          column.text('name', labels.name, {
            link: ({ id }) => ({ kind: 'programme', id }),
            maxWidth: 320,
          }),
          column.custom('status', labels.status, ({ status }) => (
            <LabelBadge {...programmeStatusLabels[status]} />
          )),
          column.custom('kind', names.kind, ({ kind }) => text(grantKindLabels[kind])),
          column.custom('to', names.dates, ({ from, to }) => `${from} – ${to}`),
          column.text('scopeName', names.regions, { maxWidth: 180 }),
          column.money('budget', labels.budget),
          column.money('amount', names.amount),
          column.text('claimsUntil', names.claimsUntil),
          column.time('approvedAt', names.approvedAt, { hidden: true }),
        ]}
        actions={
          can('grant:plan') &&
          grantKinds.toReversed().map((kind) => (
            <Button
              key={kind}
              variant={kind === 'operating' ? 'filled' : 'default'}
              onClick={() =>
                open(<ProgrammeForm title={drafting[kind]} kind={kind} onClose={onClose} />)
              }
            >
              {drafting[kind]}
            </Button>
          ))
        }
        emptyHint={t`A supervisor drafts a programme. Operators see it once it is open to claims.`}
      />
      {dialog}
    </>
  );
}
