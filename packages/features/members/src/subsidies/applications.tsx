import type { OutputOf } from '@evcs/contract/endpoint';
import { listSubsidies, type Subsidy } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import { type ColumnBuilders, filter, RelatedList, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useDecisions } from './decision-dialogs.tsx';

export const isPending = ({ status }: Subsidy) => status === subsidyStatus.code.applying;

export const subjectOf = ({ member, ruleName }: Subsidy) => `${member.name} · ${ruleName}`;

/** What every list of applications declares. */
export function useApplications({ approve, reject }: ReturnType<typeof useDecisions>) {
  const { t } = useLingui();
  const permission = 'subsidy:approve' as const;
  return {
    endpoint: listSubsidies,
    title: t`Subsidy applications`,
    columns: (column: ColumnBuilders<Subsidy>) => [
      column.text('ruleName', t`Subsidy rule`, {
        link: ({ id }) => ({ kind: 'subsidy', id }),
        maxWidth: 200,
      }),
      column.status('status', t`Status`, subsidyStatus),
      column.record('member', t`Member`, 'member', { maxWidth: 160 }),
      column.record('order', t`Order number`, 'order', { maxWidth: 270 }),
      column.money('orderAmount', t`Order amount`),
      column.money('claimed', t`Claimed`),
      column.money('awarded', t`Awarded`),
      column.money('withdrawn', t`Taken back`),
      column.time('endTime', t`End time`),
      column.time('createdAt', t`Created`, { hidden: true }),
      column.text('decidedBy', t`Decided by`, { hidden: true }),
      column.text('reason', t`Reason`, { hidden: true, maxWidth: 200 }),
    ],
    figures: ({ totals }: OutputOf<typeof listSubsidies>) => [
      { label: t`Claimed and pending`, value: totals.pending, unit: yuan },
      { label: t`Awarded`, value: totals.awarded, unit: yuan },
      { label: t`Taken back`, value: totals.withdrawn, unit: yuan },
    ],
    rowActions: (subsidy: Subsidy) =>
      isPending(subsidy)
        ? [
            {
              label: t`Approve the subsidy`,
              permission,
              onClick: () => approve([subsidy.id], subjectOf(subsidy)),
            },
            {
              label: t`Reject the subsidy`,
              permission,
              destructive: true,
              onClick: () => reject([subsidy.id], subjectOf(subsidy)),
            },
          ]
        : [],
    emptyHint: t`A member's order makes an application for each rule that it qualifies for, when it is booked.`,
  };
}

export function RelatedSubsidies(fixed: { member?: string; order?: string }) {
  const { t } = useLingui();
  const decisions = useDecisions();
  const list = useApplications(decisions);
  return (
    <>
      <RelatedList
        {...list}
        fixed={fixed}
        filters={[filter.enumeration('status', t`Status`, subsidyStatus)]}
        columns={(column) => list.columns(column).filter(({ key }) => !(key in fixed))}
      />
      {decisions.dialog}
    </>
  );
}
