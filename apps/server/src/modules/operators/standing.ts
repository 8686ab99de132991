import type { OperatorStanding } from '@evcs/contract/operators';
import { operatorFreeze } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';

export const presentStanding = (row: Row<'operators'>): OperatorStanding => ({
  id: row.id,
  operatorId: row.id,
  name: row.name,
  version: row.version,
  linkMode: row.linkMode,
  accessStatus: row.accessStatus,
  freezeStatus: row.frozen ? operatorFreeze.code.frozen : operatorFreeze.code.normal,
  liveRequestedAt: ifKnown(row.liveRequestedAt, toIso),
});
