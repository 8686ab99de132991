import type { Tx } from '../../platform/db/db.ts';

/** Its body has served its purpose, and is forgotten. */
export async function markReplayed(
  tx: Tx,
  { id, at }: { id: number; at: Date },
  now: Date,
): Promise<void> {
  await tx
    .updateTable('messageLog')
    .set({ replayedAt: now, sealedBody: null })
    .where('at', '=', at)
    .where('id', '=', id)
    .execute();
}
