import { allOf } from '../../platform/db/conditions.ts';
import { hitsPerKind, linkTo, type SearchKind } from '../../platform/registry.ts';
import { matchesMember, memberColumns, memberRefOf } from './member-refs.ts';

export const memberSearch: SearchKind = {
  kind: 'member',
  name: { zh: '会员', en: 'Members' },
  permission: 'member:read',
  async find(db, _viewer, text) {
    const rows = await db
      .selectFrom('members')
      .select(memberColumns)
      .where(allOf(matchesMember(text)))
      .orderBy('id')
      .limit(hitsPerKind)
      .execute();
    return rows.map(memberRefOf).map(({ id, name, phone }) => ({
      value: name,
      detail: phone,
      links: [linkTo('member', { id })],
    }));
  },
};
