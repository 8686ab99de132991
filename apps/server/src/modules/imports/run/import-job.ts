import { importStates } from '@evcs/contract/imports';
import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../../platform/db/db.ts';
import { transact } from '../../../platform/db/transact.ts';
import { keepGarbageSmall } from '../../../platform/keep-garbage-small.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { postNotice } from '../../notices/index.ts';
import type { ImportRow } from '../history/queries.ts';
import { fallbacks } from '../history/tidy-imports.ts';
import { followTurn, type ImportChange, advanceImport } from '../history/turns.ts';
import { openFile } from '../uploads/opening.ts';
import { fetchFile } from '../uploads/pieces.ts';
import { collectRefusals } from '../uploads/refused-rows.ts';
import { failureOf, importRecorded } from './import-file.ts';
import { withdrawOrders } from './withdraw-import.ts';
import { forgetAnswersOf, rememberAnswers } from '../answers/remember.ts';

/**
 * Does the work that an import's state calls for. Every step can be repeated safely, so a job that is run
 * again resumes.
 */
export async function workOnImport(
  services: Services,
  { id, turn }: Pick<ImportRow, 'id' | 'turn'>,
  shutdown: AbortSignal,
): Promise<void> {
  const { db, log } = services;
  const record = await db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .where('turn', '=', turn)
    .executeTakeFirst();
  if (!record) return;

  const change = await doStep(services, record, shutdown).catch((err: unknown): ImportChange => {
    if (shutdown.aborted) throw err;
    if (!(err instanceof Refusal)) log.warn({ err, id }, 'an import stopped');
    return { state: fallbacks[record.state] ?? 'failed', failure: failureOf(err) };
  });
  await transact(db, async (tx) => {
    const hasMoved = await advanceImport(tx, services, record, change);
    if (!hasMoved) return;
    if (change.state === 'done' && change.report)
      await rememberAnswers(tx, record, change.report, services.now());
    if (change.state === 'withdrawn') await forgetAnswersOf(tx, record);
    if (record.state === 'storing' || change.state === 'withdrawn') {
      await tellSender(tx, { ...record, ...change }, services.now());
    }
  });
}

async function doStep(
  services: Services,
  record: ImportRow,
  shutdown: AbortSignal,
): Promise<ImportChange> {
  using _thrift = keepGarbageSmall();
  await using turn = followTurn(services, record);
  const watch = { signal: AbortSignal.any([shutdown, turn.signal]), onProgress: turn.onProgress };
  if (record.state === 'withdrawing') {
    await withdrawOrders(services, record, watch);
    return { state: 'withdrawn' };
  }

  await using file = await fetchFile(services.db, record);
  if (record.state === 'reading') {
    return { state: 'mapping', options: await openFile(services.db, record, file.path) };
  }
  const dryRun = record.state === 'checking';
  const refusals = await collectRefusals(services.db, record);
  const report = await importRecorded(services, record, {
    ...record.options,
    ...watch,
    path: file.path,
    dryRun,
    skipInvalid: true,
    onRejected: refusals.add,
  });
  await refusals.flush();
  if (report.questions.length > 0) return { state: 'mapping', report };
  return { state: dryRun ? 'checked' : 'done', report };
}

async function tellSender(tx: Tx, record: ImportRow, postedAt: Date): Promise<void> {
  const { id, accountId, audience, fileName, state } = record;
  if (accountId === null || audience === null) return;
  const { zh, en } = importStates[state];
  await postNotice(tx, {
    audience,
    accountId,
    kind: 'import',
    title: { zh: `${zh}：${fileName}`, en: `${en}: ${fileName}` },
    body: outcomeOf(record),
    link: { target: 'import', query: { id: String(id) } },
    postedAt,
  });
}

function outcomeOf({ state, report, failure, withdrawalReason }: ImportRow): Text {
  if (state === 'withdrawn') {
    return { zh: `撤回原因：${withdrawalReason}`, en: `Reason: ${withdrawalReason}` };
  }
  if (!report || report.refused) return failure ?? importStates[state];
  const { created, updated, unchanged, rejected } = report;
  return {
    zh: `新增 ${created}，更新 ${updated}，无变化 ${unchanged}，拒收 ${rejected}`,
    en: `${created} created, ${updated} changed, ${unchanged} unchanged, ${rejected} refused`,
  };
}
