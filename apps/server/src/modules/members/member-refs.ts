import { compact, plainPhone } from '@evcs/contract/members';
import { maskPhone } from '@evcs/domain/masking';
import { sql } from 'kysely';
import { type Condition, contains, hasId } from '../../platform/db/conditions.ts';

/**
 * Matches a member, in a query that joins `members`. Only a whole phone or its last four digits match, so
 * a search cannot unmask a phone.
 */
export const matchesMember = (text: string | undefined): Condition =>
  text
    ? sql`(${contains(['members.name'], text)} or members.phone = ${plainPhone(text)}
        or right(members.phone, 4) = ${compact(text)}
        or members.id = any(array(select member_id from member_cars where plate = ${compact(text)})))`
    : undefined;

/** For a table with a `member_id`: its rows that match `own`, or whose member matches. Each half has its index. */
export const matchesOwnOrMember = (table: string, text: string, own: Condition): Condition => sql`
  ${sql.ref(`${table}.id`)} in (
    select id from ${sql.table(table)} where ${own}
    union all
    select id from ${sql.table(table)} where member_id in (select id from members where ${matchesMember(text)}))`;

export const memberColumns = [
  'members.id as memberId',
  'members.name as memberName',
  'members.phone',
] as const;

export const memberRefOf = (row: { memberId: number; memberName: string; phone: string }) => ({
  id: String(row.memberId),
  name: row.memberName,
  phone: maskPhone(row.phone),
});

export const refersTo = (column: string, id: string | undefined): Condition =>
  id === undefined ? undefined : hasId(column, id);
