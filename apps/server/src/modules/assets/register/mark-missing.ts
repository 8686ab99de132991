import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';

/**
 * After a complete pull, marks the stations that the pull lacked, and returns the codes of those newly
 * marked. A station loses its mark when the feed sends it again.
 */
export async function markMissing(
  tx: Tx,
  operatorId: string,
  seenCodes: Iterable<string>,
  now: Date,
): Promise<string[]> {
  const marked = await tx
    .updateTable('stations')
    .set({ missingSince: now })
    .where('operatorId', '=', operatorId)
    .where('missingSince', 'is', null)
    .where('removedOn', 'is', null)
    .where((eb) => eb.not(isAnyOf('code', seenCodes)))
    .returning('code')
    .execute();
  return marked.map(({ code }) => code);
}
