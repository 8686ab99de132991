import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables/index.ts';
import type { Services } from '../../platform/services.ts';
import type { KeySet } from './issue-keys.ts';

export interface Link extends Row<'operators'> {
  /** Ours, with which it calls us: the current set, then any that a rotation has not yet ended. */
  inboundKeys: KeySet[];
  /** The operator's, with which we call it. */
  outboundKeys: KeySet | undefined;
}

export async function readLink(
  db: Db,
  { vault, now }: Pick<Services, 'vault' | 'now'>,
  operatorId: string,
): Promise<Link | undefined> {
  const operator = await db
    .selectFrom('operators')
    .selectAll()
    .where('id', '=', operatorId)
    .executeTakeFirst();
  if (!operator) return undefined;
  const rows = await db
    .selectFrom('operatorKeys')
    .select(['direction', 'sealedKeys'])
    .where('operatorId', '=', operatorId)
    .where((eb) => eb.or([eb('expiresAt', 'is', null), eb('expiresAt', '>', now())]))
    .orderBy('id', 'desc')
    .execute();
  const keysOf = (direction: 'inbound' | 'outbound'): KeySet[] =>
    rows
      .filter((row) => row.direction === direction)
      .map(({ sealedKeys }): KeySet => JSON.parse(vault.open(sealedKeys)));
  return { ...operator, inboundKeys: keysOf('inbound'), outboundKeys: keysOf('outbound')[0] };
}
