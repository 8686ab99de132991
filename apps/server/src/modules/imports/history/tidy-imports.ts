import { busyStates, type ImportState, uploadLimits } from '@evcs/contract/imports';
import { hourMs } from '@evcs/domain/time';
import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { advanceImport } from './turns.ts';

const neverRun: ImportState[] = ['uploading', 'mapping', 'checked'];

/** The state to which an import returns when its work was cut short. It can be resumed from there. */
export const fallbacks: Partial<Record<ImportState, ImportState>> = {
  reading: 'failed',
  checking: 'mapping',
  storing: 'stopped',
  withdrawing: 'stopped',
};

export const interrupted = {
  zh: '处理意外中断，请重试',
  en: 'The work was interrupted; try it again',
};

/** Gives up on imports whose work has stopped reporting, and deletes files that are past their retention. */
export function tidyImports(services: Services): Promise<void> {
  const ago = (hours: number) => new Date(services.now().getTime() - hours * hourMs);
  return transact(services.db, async (tx) => {
    const silent = await tx
      .selectFrom('imports')
      .selectAll()
      .where('state', 'in', busyStates)
      .where('seenAt', '<', ago(1))
      .execute();
    for (const record of silent) {
      const state = fallbacks[record.state] ?? 'failed';
      await advanceImport(tx, services, record, { state, failure: interrupted });
    }

    const old = ago(24 * uploadLimits.keptDays);
    await tx
      .deleteFrom('imports')
      .where('state', 'in', neverRun)
      .where('seenAt', '<', old)
      .execute();
    const purged = await tx
      .updateTable('imports')
      .set({ fileBytes: null })
      .where('fileBytes', 'is not', null)
      .where('seenAt', '<', old)
      .returning('id')
      .execute();
    for (const { id } of purged) {
      for (const table of ['importPieces', 'importOpenings', 'importRefusals'] as const) {
        await tx.deleteFrom(table).where('importId', '=', id).execute();
      }
    }
  });
}
