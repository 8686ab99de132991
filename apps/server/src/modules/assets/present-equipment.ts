import { toKw } from '@evcs/domain/energy';
import { equipmentStatus, linkMode } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import type { NotNull } from 'kysely';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';

export const equipmentJoinColumns = [
  'stations.name as stationName',
  'stations.cityCode',
  'stations.countyCode',
  'operators.name as operatorName',
  'operators.linkMode',
] as const;

/** These joins always match. They are left joins only because the planner can then skip them in a count. */
export type EquipmentJoins = Record<'stationName' | 'operatorName' | 'linkMode', NotNull>;

interface EquipmentRow extends Row<'piles'> {
  stationName: string;
  cityCode: string | null;
  countyCode: string | null;
  operatorName: string;
  linkMode: number;
  status: number | null;
  seenAt: Date | null;
}

/** What piles and connectors have in common. */
export const presentEquipment = (row: EquipmentRow, { language }: Viewer) => ({
  id: String(row.id),
  version: row.version,
  name: row.name,
  station: { id: String(row.stationId), name: row.stationName },
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ...namedPlace(row, language),
  type: row.type,
  ratedKw: ifKnown(row.ratedW, toKw),
  inServiceOn: row.inServiceOn,
  status: row.removedOn ? equipmentStatus.code.removed : row.status,
  reportedStatus: row.reportedStatus,
  service: row.service,
  unlisted: row.unlisted,
  seenAt: ifKnown(row.seenAt, toIso),
  editable: row.linkMode === linkMode.code.file && row.removedOn === null,
  details: row.details,
});
