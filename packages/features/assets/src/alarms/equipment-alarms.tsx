import { alarmLabels } from '@evcs/contract/alarms';
import {
  type EquipmentAlarm,
  equipmentAlarmLabels,
  listEquipmentAlarms,
} from '@evcs/contract/equipment-alarms';
import { labels } from '@evcs/contract/labels';
import { watchEquipmentAlarms } from '@evcs/contract/live';
import { equipmentAlarmLevel } from '@evcs/domain/enums';
import { queryFor } from '@evcs/api-client';
import { useAccess } from '@evcs/access';
import {
  type ColumnBuilders,
  filter,
  formatTime,
  ListCard,
  ListPage,
  Live,
  RecordLink,
  StatusBadge,
  useDraftNotice,
  useReloading,
  useText,
} from '@evcs/ui';
import type { AssetPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';

const states = [
  { value: 'open', label: { zh: '未解除', en: 'Not cleared' } },
  { value: 'cleared', label: { zh: '已解除', en: 'Cleared' } },
];

/** An asset that is not in the register shows as the id that the operator sent. */
const assetCell = (kind: 'station' | 'pile' | 'connector') => (alarm: EquipmentAlarm) => {
  const asset = alarm[kind];
  return asset ? (
    <RecordLink kind={kind} id={asset.id}>
      {asset.name}
    </RecordLink>
  ) : (
    alarm[`${kind}Id`]
  );
};

function useAlarmTable({ station, pile, connector }: AssetPanelProps = {}) {
  const { t } = useLingui();
  const text = useText();
  const isWhole = !(station ?? pile ?? connector);
  const rowActions = useDraftNotice().rowActionsOf(
    (alarm: EquipmentAlarm) =>
      alarm.station && { station: alarm.station.id, connector: alarm.connector?.id },
  );
  return {
    rowActions,
    endpoint: listEquipmentAlarms,
    title: text(equipmentAlarmLabels.equipmentAlarms),
    filters: [
      filter.select('state', labels.status, states),
      {
        ...filter.enumeration('level', equipmentAlarmLabels.level, equipmentAlarmLevel),
        width: 180,
      },
    ],
    columns: (column: ColumnBuilders<EquipmentAlarm>) => [
      column.time('raisedAt', alarmLabels.raisedAt),
      column.status('level', equipmentAlarmLabels.level, equipmentAlarmLevel),
      column.custom('clearedAt', equipmentAlarmLabels.clearedAt, ({ clearedAt }) =>
        clearedAt ? (
          formatTime(clearedAt)
        ) : (
          <StatusBadge tone="danger">{t`Not cleared`}</StatusBadge>
        ),
      ),
      column.text('note', equipmentAlarmLabels.note, { maxWidth: 240 }),
      column.text('code', equipmentAlarmLabels.code),
      ...(isWhole
        ? [column.custom('station', labels.station, assetCell('station'), { maxWidth: 220 })]
        : []),
      ...(isWhole || station ? [column.custom('pile', labels.pileId, assetCell('pile'))] : []),
      ...(connector
        ? []
        : [column.custom('connector', labels.connectorId, assetCell('connector'))]),
      ...(isWhole ? [column.place(), column.operator()] : []),
      column.number('type', equipmentAlarmLabels.type, { hidden: true }),
    ],
    emptyHint: t`An alarm shows here as soon as an operator's equipment reports it. Not every operator sends alarms.`,
  };
}

export function EquipmentAlarmList() {
  const { t } = useLingui();
  const table = useAlarmTable();
  return (
    <ListPage
      {...table}
      filters={[
        ...table.filters,
        ...filter.where(),
        filter.dayRange(alarmLabels.raisedAt),
        filter.search(t`Station, id or description`),
      ]}
      actions={<Live endpoint={watchEquipmentAlarms} input={{}} reloads={[listEquipmentAlarms]} />}
    />
  );
}

/** An asset's alarms, with those of its parts. An asset that has none shows nothing. */
export function AssetAlarms(asset: AssetPanelProps) {
  const { t } = useLingui();
  const enabled = useAccess().can('equipment-alarm:read');
  const table = useAlarmTable(asset);
  const count = { ...asset, pageSize: 1 };
  const all = useQuery({ ...queryFor(listEquipmentAlarms, count), enabled });
  const hasAny = Boolean(all.data?.total);
  const open = useQuery({
    ...queryFor(listEquipmentAlarms, { ...count, state: 'open' }),
    enabled: hasAny,
  });
  // The page already holds one stream of events, and a browser allows only a few.
  useReloading([listEquipmentAlarms], 15);
  if (!hasAny) return null;
  const openCount = open.data?.total ?? 0;
  return (
    <ListCard
      note={openCount > 0 && <StatusBadge tone="danger">{t`${openCount} not cleared`}</StatusBadge>}
      {...table}
      fixed={asset}
    />
  );
}
