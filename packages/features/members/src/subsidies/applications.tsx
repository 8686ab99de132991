import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { listSubsidies, type Subsidy, subsidyLabels } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import { type ColumnBuilders, filter, RelatedList, useText, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useDecisions } from './decision-dialogs.tsx';

export const isPending = ({ status }: Subsidy) => status === subsidyStatus.code.applying;

export const subjectOf = ({ member, ruleName }: Subsidy) => `${member.name} · ${ruleName}`;

/** The props that all lists of subsidy applications share. */
export function useApplications({ approve, reject }: ReturnType<typeof useDecisions>) {
  const { t } = useLingui();
  const text = useText();
  const permission = 'subsidy:approve' as const;
  return {
    endpoint: listSubsidies,
    title: t`Subsidy applications`,
    columns: (column: ColumnBuilders<Subsidy>) => [
      column.text('ruleName', labels.subsidyRule, {
        link: ({ id }) => ({ kind: 'subsidy', id }),
        maxWidth: 200,
      }),
      column.status('status', labels.status, subsidyStatus),
      column.record('member', labels.member, 'member', { maxWidth: 160 }),
      column.record('order', labels.orderNumber, 'order', { maxWidth: 270 }),
      column.money('orderAmount', subsidyLabels.orderAmount),
      column.money('claimed', subsidyLabels.claimed),
      column.money('awarded', subsidyLabels.awarded),
      column.money('withdrawn', subsidyLabels.withdrawn),
      column.time('endTime', labels.endTime),
      column.time('createdAt', labels.createdAt, { hidden: true }),
      column.text('decidedBy', subsidyLabels.reviewedBy, { hidden: true }),
      column.text('reason', labels.reason, { hidden: true, maxWidth: 200 }),
    ],
    figures: ({ totals }: OutputOf<typeof listSubsidies>) => [
      { label: t`Claimed and pending`, value: totals.pending, unit: yuan },
      { label: text(subsidyLabels.awarded), value: totals.awarded, unit: yuan },
      { label: text(subsidyLabels.withdrawn), value: totals.withdrawn, unit: yuan },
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
  const decisions = useDecisions();
  const list = useApplications(decisions);
  return (
    <>
      <RelatedList
        {...list}
        fixed={fixed}
        filters={[filter.enumeration('status', labels.status, subsidyStatus)]}
        columns={(column) => list.columns(column).filter(({ key }) => !(key in fixed))}
      />
      {decisions.dialog}
    </>
  );
}
