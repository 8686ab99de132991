import type { ScreenLink } from '@evcs/contract/search';
import type { Audience } from '@evcs/domain/audiences';
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import { sanitise, textAsHtml } from './rich-text.ts';

interface NewNotice {
  audience: Audience;
  /** Only for the accounts that hold it. */
  permission?: Permission;
  /** Only for this account. */
  accountId?: number;
  /** What the notice concerns. If any of these is set, only accounts whose scope covers it see the notice. */
  operatorId?: string;
  cityCode?: string | null;
  countyCode?: string | null;
  /** Only for the region's own accounts, and not for those that see the whole province. */
  isLocal?: boolean;
  kind: 'announcement' | 'alarm' | 'application' | 'import' | 'recharge' | 'supervision';
  title: Text;
  /** Plain text, unless it is given as `html`. */
  body: Text | { html: Text };
  link?: ScreenLink;
  announcementId?: number;
  /** Only while this recharge awaits confirmation, and not for the account that recorded it. */
  rechargeId?: number;
  postedAt: Date;
}

export async function postNotice(tx: Tx, { body, ...notice }: NewNotice): Promise<void> {
  const [{ zh, en }, toHtml] = 'html' in body ? [body.html, sanitise] : [body, textAsHtml];
  await tx
    .insertInto('notices')
    .values({ ...notice, body: { zh: toHtml(zh), en: toHtml(en) } })
    .execute();
}
