import { sql } from 'kysely';
import { allOf, contains, inScope } from '../../../platform/db/conditions.ts';
import { namedPlace } from '../../../platform/viewer.ts';
import { detailOf, hitsPerKind, linkTo, type SearchKind } from '../search-kind.ts';

export const stations: SearchKind = {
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
