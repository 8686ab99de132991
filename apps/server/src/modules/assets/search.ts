import { sql } from 'kysely';
import { allOf, contains, inScope, startsWith } from '../../platform/db/conditions.ts';
import { detailOf, hitsPerKind, linkTo, type SearchKind } from '../../platform/registry.ts';
import { namedPlace } from '../../platform/viewer.ts';

export const stationSearch: SearchKind = {
  kind: 'station',
  name: { zh: '充电站', en: 'Stations' },
  permission: 'station:read',
  async find(db, { scope, language }, text) {
    const rows = await db
      .selectFrom('stations')
      .innerJoin('operators', 'operators.id', 'stations.operatorId')
      .select(['stations.id', 'stations.name', 'code', 'operatorId', 'cityCode', 'countyCode'])
      .select('operators.name as operatorName')
      .where(allOf(inScope('stations', scope), contains(['stations.name', 'code'], text)))
      .orderBy(sql`code = ${text}`, 'desc')
      .orderBy(sql`length(stations.name)`)
      .orderBy('stations.id')
      .limit(hitsPerKind)
      .execute();
    return rows.map((row) => ({
      value: row.name,
      detail: detailOf(row.code, namedPlace(row, language).cityName, row.operatorName),
      links: [
        linkTo('station', { id: String(row.id) }),
        linkTo('stationList', { q: row.code, operatorId: row.operatorId }),
      ],
    }));
  },
};

export const pileSearch: SearchKind = {
  kind: 'pile',
  name: { zh: '充电桩', en: 'Piles' },
  permission: 'station:read',
  async find(db, { scope }, text) {
    const rows = await db
      .selectFrom('piles')
      .innerJoin('stations', 'stations.id', 'piles.stationId')
      .select(['piles.id', 'piles.code', 'piles.name', 'piles.operatorId', 'stationId'])
      .select(['stations.name as stationName', 'stations.code as stationCode'])
      .where(allOf(inScope('stations', scope), startsWith('piles.code', text)))
      .orderBy(sql`piles.code collate "C"`)
      .limit(hitsPerKind)
      .execute();
    return rows.map((row) => ({
      value: row.code,
      detail: detailOf(row.name, row.stationName),
      links: [
        linkTo('pile', { id: String(row.id) }),
        linkTo('station', { id: String(row.stationId) }),
        linkTo('stationList', { q: row.stationCode, operatorId: row.operatorId }),
      ],
    }));
  },
};
