import type { Tx } from '../../../platform/db/db.ts';

/** Sets what belongs to the platform, which no feed or file overwrites. */
export async function judgeStation(
  tx: Tx,
  id: number,
  verdict: { stars: number | null } | { frozen: boolean },
): Promise<void> {
  await tx.updateTable('stations').set(verdict).where('id', '=', id).execute();
}
