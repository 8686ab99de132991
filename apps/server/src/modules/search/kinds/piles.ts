import { sql } from 'kysely';
import { allOf, inScope, startsWith } from '../../../platform/db/conditions.ts';
import { detailOf, hitsPerKind, linkTo, type SearchKind } from '../search-kind.ts';

export const piles: SearchKind = {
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
