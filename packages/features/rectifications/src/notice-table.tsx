import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import {
  listRectifications,
  noticeViews,
  type Rectification,
  rectificationLabels as names,
} from '@evcs/contract/rectifications';
import {
  describeEvidence,
  noticeCauseLabels,
  noticeStatusLabels,
} from '@evcs/domain/rectifications';
import { optionsOf } from '@evcs/domain/text';
import { type ColumnBuilders, filter, ListCard, RecordLink, StatusBadge, useText } from '@evcs/ui';
import type { SupervisionPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { useMatches } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { NoticeStatus } from './notice-status.tsx';
import classes from './notices.module.css';

export function Evidence({ notice }: { notice: Rectification }) {
  const { t } = useLingui();
  const text = useText();
  const words = describeEvidence(notice);
  return (
    <span className={classes.badges}>
      {words ? text(words) : '—'}
      {notice.evidence.isMotorway && <StatusBadge tone="info">{t`Motorway`}</StatusBadge>}
    </span>
  );
}

function NoticeLink({ notice }: { notice: Rectification }) {
  const { t } = useLingui();
  return (
    <RecordLink kind="rectification" id={notice.id}>
      {notice.number ?? t`Open the draft`}
    </RecordLink>
  );
}

/** A phone has no room for columns, so each notice is one cell of a few lines. */
function NoticeSummary({ notice }: { notice: Rectification }) {
  const { t } = useLingui();
  const text = useText();
  const { dueOn } = notice;
  return (
    <div className={classes.summary}>
      <div>
        <NoticeLink notice={notice} />
        <NoticeStatus notice={notice} />
      </div>
      <b>{notice.station?.name ?? notice.operatorName}</b>
      <Evidence notice={notice} />
      <div>
        <span>{text(noticeCauseLabels[notice.cause])}</span>
        {dueOn && <span>{t`Due on ${dueOn}`}</span>}
      </div>
    </div>
  );
}

/** What the list and the panels share. */
export function useNoticeTable({ station, operatorId }: SupervisionPanelProps = {}) {
  const { t } = useLingui();
  const text = useText();
  const isNarrow = useMatches({ base: true, xs: false }, { getInitialValueInEffect: false });
  const canIssue = useAccess().can('rectification:issue');
  return {
    endpoint: listRectifications,
    title: text(names.notices),
    filters: [
      filter.select('status', labels.status, optionsOf(noticeStatusLabels)),
      filter.select(
        'view',
        t`Progress`,
        noticeViews.map((value) => ({ value, label: names[value] })),
      ),
      filter.select('cause', names.cause, optionsOf(noticeCauseLabels)),
    ],
    columns: (column: ColumnBuilders<Rectification>) =>
      isNarrow
        ? [column.custom('summary', names.notices, (notice) => <NoticeSummary notice={notice} />)]
        : [
            column.custom('number', names.number, (notice) => <NoticeLink notice={notice} />),
            column.custom('status', labels.status, (notice) => <NoticeStatus notice={notice} />),
            ...(station
              ? []
              : [column.record('station', labels.station, 'station', { maxWidth: 230 })]),
            column.custom('cause', names.cause, ({ cause }) => text(noticeCauseLabels[cause])),
            column.custom('evidence', names.evidence, (notice) => <Evidence notice={notice} />),
            column.text('dueOn', names.dueOn),
            ...(station || operatorId ? [] : [column.operator()]),
            ...(station ? [] : [column.place()]),
            column.time('issuedAt', names.issuedAt, { hidden: true }),
            column.time('draftedAt', names.draftedAt, { hidden: true }),
            column.time('repliedAt', names.repliedAt, { hidden: true }),
            column.text('demand', names.demand, { hidden: true, maxWidth: 320 }),
          ],
    emptyHint: canIssue
      ? t`Each night the platform drafts a notice for what it finds wrong. You can also draft one yourself.`
      : t`A notice shows here once a supervisor has issued it.`,
  };
}

/** A station's or an operator's notices. One that has none shows nothing. */
export function RelatedNotices(whose: SupervisionPanelProps) {
  const enabled = useAccess().can('rectification:read');
  const table = useNoticeTable(whose);
  const { data } = useQuery({
    ...queryFor(listRectifications, { ...whose, pageSize: 1 }),
    enabled,
  });
  if (!data?.total) return null;
  return <ListCard {...table} filters={whose.station ? [] : table.filters} fixed={whose} />;
}
