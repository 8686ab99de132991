import { allOf, contains, equals, inScope } from '../../platform/db/conditions.ts';
import { hitsPerKind, linkTo, type SearchKind } from '../../platform/registry.ts';

/** This needs no permission, because every list's filter offers the same names. */
export const operatorSearch: SearchKind = {
  kind: 'operator',
  name: { zh: '运营商', en: 'Operators' },
  async find(db, { scope }, text) {
    const withStationsInScope = db
      .selectFrom('stations')
      .select('operatorId')
      .where(inScope('stations', scope));
    const rows = await db
      .selectFrom('operators')
      .select(['id', 'name'])
      .where(
        allOf(
          contains(['name', 'id'], text),
          scope.kind === 'operator' ? equals('id', scope.operatorId) : undefined,
        ),
      )
      .$if(scope.kind === 'regions', (found) => found.where('id', 'in', withStationsInScope))
      .orderBy('id')
      .limit(hitsPerKind)
      .execute();
    return rows.map(({ id, name }) => ({
      value: name,
      detail: id,
      links: [
        linkTo('operator', { id }),
        linkTo('stationList', { operatorId: id }),
        linkTo('orderList', { operatorId: id }),
      ],
    }));
  },
};
