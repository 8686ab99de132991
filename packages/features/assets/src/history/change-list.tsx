import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import {
  type AssetChange,
  assetChangeLabels,
  listAssetChanges,
} from '@evcs/contract/asset-history';
import { labels } from '@evcs/contract/labels';
import {
  assetKindLabels,
  changeEventLabels,
  changeEvents,
  changeFieldLabels,
  changeSourceLabels,
  changeStateLabels,
} from '@evcs/domain/register';
import { optionsOf } from '@evcs/domain/text';
import {
  type ColumnBuilders,
  filter,
  formatNumber,
  ListPage,
  Notice,
  PageLink,
  RelatedList,
  StatusBadge,
  textOf,
  usePage,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { changeActions } from './change-actions.tsx';
import { describeValues } from './describe-change.ts';
import { Retirements } from './retirements.tsx';

const recordKinds = { stations: 'station', piles: 'pile', connectors: 'connector' } as const;

const badge = ({ label, tone }: (typeof changeEventLabels)['other']) => (
  <StatusBadge tone={tone}>{textOf(label)}</StatusBadge>
);

const changeColumns = (column: ColumnBuilders<AssetChange>, withPlace: boolean) => [
  column.text('day', assetChangeLabels.day),
  column.custom('event', assetChangeLabels.event, ({ event }) => badge(changeEventLabels[event])),
  column.custom('kind', assetChangeLabels.kind, ({ kind }) => textOf(assetKindLabels[kind])),
  column.custom(
    'asset',
    assetChangeLabels.asset,
    ({ kind, asset }) => (
      <PageLink to={recordKinds[kind]} query={{ id: asset.id }}>
        {asset.name}
      </PageLink>
    ),
    { maxWidth: 200 },
  ),
  column.custom('field', assetChangeLabels.field, ({ field }) => textOf(changeFieldLabels[field])),
  column.custom('values', t`Before and after`, describeValues, { maxWidth: 300 }),
  column.custom('state', labels.state, ({ state }) => badge(changeStateLabels[state])),
  column.record('station', labels.station, 'station', { maxWidth: 200, hidden: !withPlace }),
  ...(withPlace ? [column.place({ maxWidth: 170 }), column.operator()] : []),
  column.custom('source', assetChangeLabels.source, ({ source }) =>
    textOf(changeSourceLabels[source]),
  ),
  column.time('receivedAt', assetChangeLabels.receivedAt),
  column.text('reason', labels.reason, { maxWidth: 200 }),
  column.text('decidedBy', t`Decided by`, { hidden: true }),
  column.time('decidedAt', t`Decided at`, { hidden: true }),
];

const eventFilter = () =>
  filter.select('event', assetChangeLabels.event, optionsOf(changeEventLabels));

export function ChangeList() {
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <Retirements />
      <WaitingDates />
      <ListPage
        endpoint={listAssetChanges}
        title={t`Asset changes`}
        filters={[
          filter.search(t`Station name or id`),
          filter.dayRange(t`Date`),
          ...filter.where(),
          eventFilter(),
          filter.select('kind', assetChangeLabels.kind, optionsOf(assetKindLabels)),
          filter.select('state', labels.state, optionsOf(changeStateLabels)),
          filter.station(),
        ]}
        columns={(column) => changeColumns(column, true)}
        rowActions={(change) => menu(changeActions(change))}
        figures={({ totals }) =>
          changeEvents.map((event) => ({
            label: textOf(changeEventLabels[event].label),
            value: totals[event],
          }))
        }
        emptyHint={t`A change appears here when a station, pile or connector opens, closes, moves or changes its power.`}
      />
      {dialog}
    </>
  );
}

/** Points staff to the changed in-service dates, which may be far down the list. */
function WaitingDates() {
  const enabled = useAccess().can('station:manage');
  const { query } = usePage();
  const { data } = useQuery({
    ...queryFor(listAssetChanges, { state: 'waiting', pageSize: 1 }),
    enabled,
  });
  if (!data?.total || query.state === 'waiting') return null;
  const count = formatNumber(data.total);
  return (
    <Box mb={12}>
      <Notice tone="warning">
        {t`Changed in-service dates that wait for a decision: ${count}.`}{' '}
        <PageLink to="assetChanges" query={{ state: 'waiting' }}>{t`Show them`}</PageLink>
      </Notice>
    </Box>
  );
}

/** The history of one asset, with that of the equipment in it. */
export function AssetHistory(of: { station: string } | { pile: string } | { connector: string }) {
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <RelatedList
        endpoint={listAssetChanges}
        title={t`Change history`}
        fixed={of}
        filters={[eventFilter(), filter.dayRange(t`Date`)]}
        columns={(column) => changeColumns(column, false)}
        rowActions={(change) => menu(changeActions(change))}
        emptyHint={t`Each change of place, type, power or status is kept here, with its date and source.`}
      />
      {dialog}
    </>
  );
}
