import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import {
  type AuditFinding,
  auditFindingLabels,
  getDataAudit,
  listAuditFindings,
  runDataAudit,
} from '@evcs/contract/audit-findings';
import { labels } from '@evcs/contract/labels';
import { auditRuleLabels, auditStatusLabels } from '@evcs/domain/audit-findings';
import { optionsOf } from '@evcs/domain/text';
import { addMonths } from '@evcs/domain/time';
import {
  type ColumnBuilders,
  filter,
  formatTime,
  ListCard,
  ListPage,
  RecordLink,
  textOf,
  useCommand,
  useToday,
} from '@evcs/ui';
import type { SupervisionPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { FindingStatus, NoticeLink } from './badges.tsx';

const columnsOf = (column: ColumnBuilders<AuditFinding>, hasStation = true) => [
  column.custom('rule', auditFindingLabels.rule, ({ id, rule }) => (
    <RecordLink kind="auditFinding" id={id}>
      {textOf(auditRuleLabels[rule])}
    </RecordLink>
  )),
  column.custom('status', labels.status, ({ status }) => <FindingStatus status={status} />),
  column.text('month', labels.month),
  ...(hasStation
    ? [
        column.record('station', labels.station, 'station', { maxWidth: 220 }),
        column.operator(),
        column.place({ hidden: true }),
      ]
    : []),
  column.text('summary', auditFindingLabels.summary, { maxWidth: 340 }),
  column.number('orders', auditFindingLabels.orders),
  column.energy('energyKwh', auditFindingLabels.energy),
  column.custom(
    'notice',
    auditFindingLabels.notice,
    ({ notice }) => notice && <NoticeLink {...notice} />,
  ),
  column.time('foundAt', auditFindingLabels.foundAt, { hidden: true }),
];

const kindFilters = () => [
  filter.select('status', labels.status, optionsOf(auditStatusLabels)),
  filter.select('rule', auditFindingLabels.rule, optionsOf(auditRuleLabels)),
];

const monthsOffered = 36;

export function FindingList() {
  const { t } = useLingui();
  const { can } = useAccess();
  const client = useQueryClient();
  const thisMonth = `${useToday().slice(0, 7)}-01`;
  const months = Array.from({ length: monthsOffered }, (_, back) =>
    addMonths(thisMonth, -back).slice(0, 7),
  );
  const { data: audit } = useQuery({
    ...queryFor(getDataAudit, {}),
    refetchInterval: ({ state }) => (state.data?.isRunning ? 2000 : false),
  });
  const finishedAt = audit?.finishedAt;
  useEffect(() => {
    if (finishedAt)
      void client.invalidateQueries(
        { queryKey: [listAuditFindings.path] },
        { cancelRefetch: false },
      );
  }, [client, finishedAt]);
  const { run, isPending } = useCommand(runDataAudit, { success: t`The audit has started` });

  return (
    <ListPage
      endpoint={listAuditFindings}
      title={t`Audit findings`}
      filters={[
        filter.search(labels.station),
        ...kindFilters(),
        filter.select(
          'month',
          labels.month,
          months.map((month) => ({ value: month, label: month })),
        ),
        ...filter.where(),
      ]}
      columns={columnsOf}
      figures={() => [{ label: t`Last audit`, value: formatTime(finishedAt) }]}
      actions={
        can('audit-finding:decide') && (
          <Button
            loading={isPending || audit?.isRunning}
            onClick={() => run({})}
          >{t`Audit now`}</Button>
        )
      }
      emptyHint={t`Each night the audit looks for figures that cannot be true, and lists them here.`}
    />
  );
}

export function RelatedFindings(whose: SupervisionPanelProps) {
  const { t } = useLingui();
  const enabled = useAccess().can('audit-finding:read');
  const { data } = useQuery({ ...queryFor(listAuditFindings, { ...whose, pageSize: 1 }), enabled });
  if (!data?.total) return null;
  return (
    <ListCard
      endpoint={listAuditFindings}
      title={t`Audit findings`}
      fixed={whose}
      filters={whose.station ? [] : kindFilters()}
      columns={(column) => columnsOf(column, !whose.station)}
      emptyHint={t`The nightly audit has found nothing here.`}
    />
  );
}
