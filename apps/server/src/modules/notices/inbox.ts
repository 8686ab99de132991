import type { OutputOf } from '@evcs/contract/endpoint';
import type { listNotices } from '@evcs/contract/notices';
import type { Audience } from '@evcs/domain/audiences';
import { rechargeStatus } from '@evcs/domain/enums';
import { maskText } from '@evcs/domain/masking';
import { dayMs, toIso } from '@evcs/domain/time';
import { sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { inScope, keyOf } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';

const maxListed = 50;
/** An announcement stays until it is withdrawn. */
const lifetimeMs = 30 * dayMs;

interface Reader {
  db: Db;
  audience: Audience;
  caller: { accountId: number };
  viewer: Viewer;
  now: () => Date;
}

const uncleared = ({ db, audience, caller: { accountId }, viewer, now }: Reader) =>
  db
    .selectFrom('notices')
    .where('audience', '=', audience)
    .where(
      sql<SqlBool>`(announcement_id is not null or posted_at > ${new Date(now().getTime() - lifetimeMs)})
        and (permission is null or ${isAnyOf('permission', viewer.permissions)})
        and (account_id is null or account_id = ${accountId})
        and (coalesce(operator_id, city_code, county_code) is null or ${inScope('notices', viewer.scope)})
        and (not is_local or ${viewer.scope.kind === 'regions'})
        and (recharge_id is null or exists (
          select from recharges
          where recharges.id = recharge_id and status = ${rechargeStatus.code.pending}
            and creator_id is distinct from ${accountId}
        ))
        and not exists (
          select from cleared_notices cleared
          where cleared.notice_id = notices.id and cleared.account_id = ${accountId}
        )`,
    );

export async function readInbox(reader: Reader): Promise<OutputOf<typeof listNotices>> {
  const { language } = reader.viewer;
  const rows = await uncleared(reader)
    .select(['id', 'kind', 'title', 'body', 'link', 'postedAt'])
    .select(sql<number>`count(*) over ()`.as('total'))
    .orderBy('id', 'desc')
    .limit(maxListed)
    .execute();
  return {
    total: rows[0]?.total ?? 0,
    list: rows.map(({ id, kind, title, body, link, postedAt }) => {
      // An announcement is written to be published, so a number in it is one that readers should call.
      const show = (text: string) => (kind === 'announcement' ? text : maskText(text));
      return {
        id: String(id),
        kind,
        title: show(title[language]),
        notice: show(body[language]),
        link,
        postedAt: toIso(postedAt),
      };
    }),
  };
}

/** A notice that arrived after the reader last looked stays. */
export async function clearInbox(reader: Reader, throughId: string): Promise<null> {
  const seen = uncleared(reader)
    .select(['id', sql`${reader.caller.accountId}::integer`.as('accountId')])
    .where('id', '<=', keyOf(throughId))
    // The lock waits for any withdrawal under way, whose deleted notices could no longer be referred to.
    .forKeyShare();
  await reader.db
    .insertInto('clearedNotices')
    .columns(['noticeId', 'accountId'])
    .expression(seen)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return null;
}
