import { assetLabels } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { connectorStatus, connectorType, equipmentType } from '@evcs/domain/enums';
import { filter } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { statusFilter } from '../live/live-status.tsx';

const spans = [
  { value: 30, label: { zh: '30 分钟以上', en: 'Over 30 min' } },
  { value: 120, label: { zh: '2 小时以上', en: 'Over 2 h' } },
  { value: 1440, label: { zh: '1 天以上', en: 'Over 1 day' } },
  { value: 10_080, label: { zh: '7 天以上', en: 'Over 7 days' } },
];

export const connectorFilters = () => ({
  search: filter.search(t`Connector name or id`),
  status: statusFilter(connectorStatus),
  minutes: filter.select('minutes', t`Time in state`, spans),
  equipmentType: filter.enumeration('equipmentType', labels.equipmentType, equipmentType),
  type: filter.enumeration('type', assetLabels.connectorType, connectorType),
});

export const noConnectorsHint = () => t`Connectors appear when a feed or a file lists them.`;
