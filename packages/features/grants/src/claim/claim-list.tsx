import { type Claim, claimLabels as names, listClaims } from '@evcs/contract/grant-claims';
import { type Programme, programmeLabels } from '@evcs/contract/grant-programmes';
import { labels, valueLabels } from '@evcs/contract/labels';
import { claimStatusLabels } from '@evcs/domain/grants';
import { optionsOf } from '@evcs/domain/text';
import {
  type ColumnBuilders,
  filter,
  LabelBadge,
  ListPage,
  RecordLink,
  RelatedList,
  StatusBadge,
  textOf,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';

export const nameOfClaim = ({ operatorName, cityName }: Claim) =>
  `${operatorName} · ${cityName ?? textOf(valueLabels.noCity)}`;

const claimColumns = (column: ColumnBuilders<Claim>) => [
  column.custom(
    'claim',
    names.claim,
    (claim) => (
      <RecordLink kind="claim" id={claim.id}>
        {nameOfClaim(claim)}
      </RecordLink>
    ),
    { maxWidth: 280 },
  ),
  column.custom('status', labels.status, ({ status }) => (
    <LabelBadge {...claimStatusLabels[status]} />
  )),
  column.custom(
    'doubted',
    names.doubted,
    ({ doubted }) =>
      doubted > 0 ? <StatusBadge tone="warning">{String(doubted)}</StatusBadge> : null,
    { align: 'right' },
  ),
  column.number('stations', programmeLabels.stations),
  column.money('amount', programmeLabels.amount),
  column.money('paidAmount', programmeLabels.paidAmount),
  column.time('submittedAt', names.submittedAt),
];

const claimFilters = () => [
  filter.select('status', labels.status, optionsOf(claimStatusLabels)),
  filter.city(),
  filter.operator(),
];

const emptyHint = () =>
  t`When a programme opens, each operator gets a claim for each city, already filled in.`;

export const ClaimList = () => (
  <ListPage
    endpoint={listClaims}
    title={textOf(names.claim)}
    filters={[
      filter.search(programmeLabels.programme),
      ...claimFilters(),
      filter.select('waiting', t`Waiting for`, [{ value: 'submit', label: t`Ready to submit` }]),
    ]}
    columns={(column) => [
      ...claimColumns(column),
      column.record('programme', programmeLabels.programme, 'programme', { maxWidth: 300 }),
    ]}
    emptyHint={emptyHint()}
  />
);

export const ProgrammeClaims = ({ programme }: { programme: Programme }) => (
  <RelatedList
    endpoint={listClaims}
    title={textOf(names.claim)}
    fixed={{ programme: programme.id }}
    filters={claimFilters()}
    columns={claimColumns}
    emptyHint={emptyHint()}
  />
);
