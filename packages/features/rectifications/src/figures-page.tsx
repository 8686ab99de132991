import { maxPageSize } from '@evcs/contract/list';
import { labels } from '@evcs/contract/labels';
import {
  listRectificationFigures,
  type RectificationFigures,
  rectificationLabels as names,
} from '@evcs/contract/rectifications';
import { noticeCauseLabels, noticeStatusLabels } from '@evcs/domain/rectifications';
import { optionsOf } from '@evcs/domain/text';
import {
  Card,
  CardStack,
  changeQuery,
  EmptyState,
  ExportButton,
  filter,
  FilterBar,
  FilterFailure,
  formatNumber,
  formatPercent,
  KeyFigures,
  PageLink,
  type Query,
  type QueryChange,
  ServerTable,
  shareOf,
  useCheckedQuery,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';

/** The list's filter behind each count. */
const lists = {
  issued: { view: 'issued' },
  open: { view: 'open' },
  overdue: { view: 'overdue' },
  closed: { status: 'closed' },
  onTime: { view: 'onTime' },
  relapses: { view: 'relapse' },
};

export function FiguresPage() {
  const { t } = useLingui();
  const text = useText();
  const { query, setQuery, linkTo } = usePage();
  const result = useCheckedQuery(listRectificationFigures, { ...query, pageSize: maxPageSize });
  const totals = result.data?.totals;
  const bar = {
    filters: [
      filter.dayRange(names.issuedAt),
      filter.select('cause', names.cause, optionsOf(noticeCauseLabels)),
      ...filter.where(),
    ],
    query,
    onChange: (change: QueryChange) => setQuery(changeQuery(query, change)),
  };
  const counted = (key: keyof typeof lists) => ({
    value: totals?.[key],
    href: linkTo('rectificationList', { ...query, ...lists[key] }),
  });
  const share = formatPercent(shareOf(totals?.onTime, totals?.closed));
  const median = formatNumber(totals?.medianDays, 1);
  const relapses = formatNumber(totals?.relapses);
  return (
    <CardStack>
      <Card flush>
        <FilterBar
          {...bar}
          onReset={Object.keys(query).length > 0 ? () => setQuery({}) : undefined}
        />
      </Card>
      {result.failed ? (
        <Card>
          <FilterFailure result={result} {...bar} />
        </Card>
      ) : (
        <>
          <KeyFigures
            loading={!totals}
            figures={[
              {
                label: text(names.issued),
                ...counted('issued'),
                note: t`Relapses: ${relapses}`,
                hint: t`Drafts and withdrawn notices are not counted.`,
              },
              { label: text(names.open), ...counted('open') },
              {
                label: text(names.overdue),
                ...counted('overdue'),
                hint: t`Open, with no standing reply that came by the due date.`,
              },
              {
                label: text(names.onTime),
                ...counted('onTime'),
                note: totals?.closed
                  ? t`${share} of the closed. Median days to mend: ${median}`
                  : undefined,
              },
            ]}
          />
          <Groups key={`city${JSON.stringify(query)}`} by="city" title={t`By city`} where={query} />
          <Groups
            key={`operator${JSON.stringify(query)}`}
            by="operator"
            title={t`By operator`}
            where={query}
          />
        </>
      )}
    </CardStack>
  );
}

function Groups({ by, title, where }: { by: 'city' | 'operator'; title: string; where: Query }) {
  const { t } = useLingui();
  const [paging, setPaging] = useState<Query>({});
  const { data, input } = useCheckedQuery(listRectificationFigures, { ...where, ...paging, by });
  function groupOf({ key }: RectificationFigures): Query {
    if (by === 'operator') return { operatorId: key };
    return key ? { cityCode: key } : { noCity: 'yes' };
  }
  const countOf = (key: keyof typeof lists) => (row: RectificationFigures) =>
    row[key] > 0 ? (
      <PageLink to="rectificationList" query={{ ...where, ...groupOf(row), ...lists[key] }}>
        {formatNumber(row[key])}
      </PageLink>
    ) : (
      '0'
    );
  const right = { align: 'right' } as const;
  return (
    <Card
      title={title}
      flush
      actions={
        <ExportButton
          path={listRectificationFigures.path}
          input={data?.total ? input : undefined}
        />
      }
    >
      {data?.total === 0 ? (
        <EmptyState description={t`A notice counts here once it has been issued.`} />
      ) : (
        <ServerTable
          title={title}
          rows={data?.items}
          rowKey={({ key }) => key}
          total={data?.total}
          shown={{
            sort: paging.sort ?? '-overdue',
            page: Number(paging.page ?? 1),
            pageSize: Number(paging.pageSize ?? 20),
          }}
          canSort={(key) => key in lists || key === 'medianDays'}
          onChange={(change) => setPaging(changeQuery(paging, change))}
          columns={(column) => [
            column.text('name', labels[by]),
            column.custom('issued', names.issued, countOf('issued'), right),
            column.custom('open', names.open, countOf('open'), right),
            column.custom('overdue', names.overdue, countOf('overdue'), right),
            column.custom('closed', noticeStatusLabels.closed.label, countOf('closed'), right),
            column.custom('onTime', names.onTime, countOf('onTime'), right),
            column.number('medianDays', names.medianDays, { places: 1, unit: t`days` }),
            column.custom('relapses', names.relapse, countOf('relapses'), right),
          ]}
        />
      )}
    </Card>
  );
}
