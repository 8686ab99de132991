import { allOf } from '../../../platform/db/conditions.ts';
import { matchesMember, memberColumns, memberRefOf } from '../../../platform/db/member-refs.ts';
import { hitsPerKind, linkTo, type SearchKind } from '../search-kind.ts';

export const members: SearchKind = {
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
