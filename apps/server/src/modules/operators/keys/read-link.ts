import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import type { Services } from '../../../platform/services.ts';
import type { KeySet } from './issue-keys.ts';

export interface Link extends Row<'operators'> {
  /**
   * The keys with which the operator calls us: the current set, and then any older set that a rotation has
   * not yet ended.
   */
  inboundKeys: KeySet[];
  /** The operator's own keys, with which we call it. */
  outboundKeys: KeySet | undefined;
}

type Reading = Pick<Services, 'vault' | 'now'>;

/** Returns the links by operator id. An operator that does not exist is left out. */
export async function readLinks(
  db: Db,
  { vault, now }: Reading,
  operatorIds: string[],
): Promise<Map<string, Link>> {
  const operators = await db
    .selectFrom('operators')
    .selectAll()
    .where(isAnyOf('id', operatorIds))
    .execute();
  if (operators.length === 0) return new Map();
  const rows = await db
    .selectFrom('operatorKeys')
    .select(['operatorId', 'direction', 'sealedKeys'])
    .where(isAnyOf('operatorId', operatorIds))
    .where((eb) => eb.or([eb('expiresAt', 'is', null), eb('expiresAt', '>', now())]))
    .orderBy('id', 'desc')
    .execute();
  const keysOf = (id: string, direction: 'inbound' | 'outbound'): KeySet[] =>
    rows
      .filter((row) => row.operatorId === id && row.direction === direction)
      .map(({ sealedKeys }): KeySet => JSON.parse(vault.open(sealedKeys)));
  return new Map(
    operators.map((operator) => [
      operator.id,
      {
        ...operator,
        inboundKeys: keysOf(operator.id, 'inbound'),
        outboundKeys: keysOf(operator.id, 'outbound')[0],
      },
    ]),
  );
}

export const readLink = async (
  db: Db,
  services: Reading,
  operatorId: string,
): Promise<Link | undefined> => (await readLinks(db, services, [operatorId])).get(operatorId);
