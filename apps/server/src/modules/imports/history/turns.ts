import { type ImportState, isBusy } from '@evcs/contract/imports';
import type { Db } from '../../../platform/db/db.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { ImportProgress } from '../check-file.ts';
import { importJob } from '../jobs.ts';
import type { ImportRow } from './queries.ts';

export type ImportChange = Partial<ImportRow> & { state: ImportState };
type Turn = Pick<ImportRow, 'id' | 'turn' | 'operatorId'>;

const updateInTurn = (db: Db, { id, turn }: Turn) =>
  db.updateTable('imports').where('id', '=', id).where('turn', '=', turn);

/**
 * Moves an import to its next state, and enqueues that state's job. Returns false if another change came
 * first.
 */
export async function advanceImport(
  tx: Db,
  { jobs, now }: Pick<Services, 'jobs' | 'now'>,
  record: Turn,
  change: ImportChange,
): Promise<boolean> {
  const moved = await updateInTurn(tx, record)
    .set({ progress: null, failure: null, ...change, turn: record.turn + 1, seenAt: now() })
    .returning(['id', 'turn', 'operatorId'])
    .executeTakeFirst();
  if (moved && isBusy(change.state)) await jobs.enqueue(tx, importJob, moved);
  return moved !== undefined;
}

const beatMs = 500;
const stopped = { zh: '导入已在页面上中止', en: 'The import was stopped from a console' };

/** Publishes the progress of an import's work. Its signal aborts once the import has moved on. */
export function followTurn({ db, now, log }: Services, record: Turn) {
  const calledOff = new AbortController();
  let progress: ImportRow['progress'] = null;
  let beating: Promise<void> | undefined;
  const beat = async () => {
    const { numUpdatedRows } = await updateInTurn(db, record)
      .set({ progress, seenAt: now() })
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) calledOff.abort(new Refusal(409, stopped));
  };
  const timer = setInterval(() => {
    beating ??= beat()
      .catch((err: unknown) => log.warn({ err }, "an import's progress was not saved"))
      .finally(() => (beating = undefined));
  }, beatMs);
  return {
    signal: calledOff.signal,
    onProgress: ({ done, total }: Omit<ImportProgress, 'phase'>) =>
      void (progress = { done, total }),
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await beating;
    },
  };
}
