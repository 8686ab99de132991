import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { EquipmentAlarm, listEquipmentAlarms } from '@evcs/contract/equipment-alarms';
import { equipmentAlarmLevel } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import {
  allOf,
  contains,
  equals,
  hasId,
  inScope,
  instantWithin,
  type Placed,
  type Where,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { searchableText } from '../../platform/free-text.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';

type AlarmRow = Row<'equipmentAlarms'> &
  Placed & { stationName: string | null; operatorName: string };

/** An alarm is where its station is. One with no known station is outside every scope of regions. */
const selectAlarms = (db: Db, scope: Scope, where?: Where) =>
  db
    .selectFrom(
      db
        .selectFrom('equipmentAlarms')
        .leftJoin('stations', 'stations.id', 'equipmentAlarms.stationId')
        .innerJoin('operators', 'operators.id', 'equipmentAlarms.operatorId')
        .selectAll('equipmentAlarms')
        .select([
          'stations.cityCode',
          'stations.countyCode',
          'stations.name as stationName',
          'operators.name as operatorName',
        ])
        .as('placed'),
    )
    .selectAll()
    .where(inScope('placed', scope, where));

export const selectOpenDangers = (db: Db, scope: Scope) =>
  selectAlarms(db, scope)
    .where('clearedAt', 'is', null)
    .where('level', '=', equipmentAlarmLevel.code.people);

const isAt = (column: string, id: string | undefined) => (id ? hasId(column, id) : undefined);
const linked = (id: number | null, name: string | null) =>
  id && name ? { id: String(id), name } : null;

export const equipmentAlarmListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: ParsedInputOf<typeof listEquipmentAlarms>,
): Listing<AlarmRow, EquipmentAlarm, 'raisedAt' | 'clearedAt' | 'level'> => ({
  rows: selectAlarms(db, scope, filters).where(
    allOf(
      contains(
        ['stationName', 'stationCode', 'pileCode', 'connectorCode', 'code', searchableText('note')],
        filters.q,
      ),
      isAt('stationId', filters.station),
      isAt('pileId', filters.pile),
      isAt('connectorId', filters.connector),
      equals('level', filters.level),
      instantWithin('firstAt', filters),
      filters.state &&
        sql`cleared_at is ${sql.raw(filters.state === 'open' ? 'null' : 'not null')}`,
    ),
  ),
  sorts: { raisedAt: 'firstAt', clearedAt: 'clearedAt', level: 'level' },
  defaultSort: '-raisedAt',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    ...namedPlace(row, language),
    station: linked(row.stationId, row.stationName),
    pile: linked(row.pileId, row.pileCode),
    connector: linked(row.connectorId, row.connectorCode),
    stationId: row.stationCode,
    pileId: row.pileCode,
    connectorId: row.connectorCode,
    code: row.code,
    type: row.type,
    level: row.level,
    note: row.note,
    raisedAt: ifKnown(row.raisedAt, toIso),
    clearedAt: ifKnown(row.clearedAt, toIso),
  }),
});
