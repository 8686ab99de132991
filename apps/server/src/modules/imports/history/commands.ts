import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { ReadOptions } from '@evcs/contract/import-options';
import {
  type createImport,
  type ImportState,
  importStates,
  uploadLimits,
} from '@evcs/contract/imports';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/audit.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { conflict, notFound, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { faults } from '../../../platform/sheets/faults.ts';
import { megabyte } from '../../../platform/sheets/limits.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { findOtherOperators } from '../other-operators.ts';
import { type ImportRow, presentImport, requireImport } from './queries.ts';
import { type ImportChange, advanceImport } from './turns.ts';
import { requireStanding } from './standing.ts';

export interface Sender<Input = object> extends Pick<Services, 'jobs' | 'now'> {
  viewer: Viewer;
  actor: Actor;
  input: Input & { id: string };
}

const keptMegabytesPerOperator = 2048;

export const recordImport = (
  db: Db,
  { accountId, audience, username }: Actor,
  fields: Pick<ImportRow, 'operatorId' | 'kind' | 'fileName' | 'state'> & Partial<ImportRow>,
  now: Date,
): Promise<ImportRow> =>
  db
    .insertInto('imports')
    .values({ ...fields, accountId, audience, sentBy: username, createdAt: now, seenAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();

export async function announceFile(
  tx: Tx,
  { viewer: { scope }, actor, now }: Omit<Sender, 'input'>,
  file: ParsedInputOf<typeof createImport>,
) {
  if (scope.kind === 'regions') {
    throw conflict({
      zh: '文件可能涉及任何地区，数据范围限于部分地区的账号不能导入',
      en: 'A file may reach into any region, so an account that is limited to some cannot import',
    });
  }
  if (scope.kind === 'operator' && scope.operatorId !== file.operatorId) throw notFound();
  await findOtherOperators(tx, file.operatorId);
  await requireStanding(tx, scope, 'check');
  const limit = uploadLimits.fileMegabytes * megabyte;
  if (file.fileBytes === 0) throw faults.empty();
  if (file.fileBytes > limit) throw faults.tooLarge(limit);

  const { kept } = await tx
    .selectFrom('imports')
    .select(sql<number>`coalesce(sum(file_bytes), 0)::float8`.as('kept'))
    .where('operatorId', '=', file.operatorId)
    .executeTakeFirstOrThrow();
  if (kept + file.fileBytes > keptMegabytesPerOperator * megabyte) {
    throw new Refusal(codes.tooLarge, {
      zh: `该运营商 ${uploadLimits.keptDays} 天内上传的文件不能超过 ${keptMegabytesPerOperator} MB`,
      en: `An operator's files of ${uploadLimits.keptDays} days may not exceed ${keptMegabytesPerOperator} MB`,
    });
  }
  const { id } = await recordImport(tx, actor, { ...file, state: 'uploading' }, now());
  return { id: String(id) };
}

/** A file holds phones and plates unmasked, so only its sender may look into it. */
export async function requireOwnFile(db: Db, { viewer, actor, input }: Sender) {
  const record = await requireImport(db, viewer.scope, input.id);
  if (record.fileBytes === null || record.accountId !== actor.accountId) {
    throw new Refusal(codes.notFound, {
      zh: '文件已被清理，或不是由本账号上传的；请重新上传',
      en: 'The file is no longer kept, or another account sent it; send it again',
    });
  }
  return { ...record, fileBytes: record.fileBytes };
}

export const notNow = ({ state }: ImportRow): Refusal =>
  conflict({
    zh: `该导入当前为“${importStates[state].zh}”，不能执行此操作`,
    en: `That cannot be done while the import's status is “${importStates[state].en}”`,
  });

async function move(
  tx: Tx,
  sender: Sender,
  record: ImportRow,
  from: ImportState[],
  change: ImportChange,
) {
  if (!from.includes(record.state) || !(await advanceImport(tx, sender, record, change)))
    throw notNow(record);
  return { id: String(record.id) };
}

export async function startCheck(tx: Tx, sender: Sender<{ options: ReadOptions }>) {
  const change = { state: 'checking', options: sender.input.options, report: null } as const;
  const record = await requireOwnFile(tx, sender);
  await requireStanding(tx, sender.viewer.scope, 'check');
  return move(tx, sender, record, ['mapping', 'checked'], change);
}

export async function startStoring(tx: Tx, sender: Sender) {
  const change = { state: 'storing', report: null } as const;
  const record = await requireOwnFile(tx, sender);
  await requireStanding(tx, sender.viewer.scope, 'store');
  return move(tx, sender, record, ['checked', 'stopped'], change);
}

export async function stopWork(tx: Tx, sender: Sender) {
  const record = await requireImport(tx, sender.viewer.scope, sender.input.id);
  const state = record.state === 'checking' ? 'mapping' : 'stopped';
  return move(tx, sender, record, ['checking', 'storing'], { state });
}

export async function startWithdrawal(tx: Tx, sender: Sender<{ reason: string }>) {
  const record = await requireImport(tx, sender.viewer.scope, sender.input.id);
  if (!presentImport(record).withdrawable) throw notNow(record);
  return move(tx, sender, record, [record.state], {
    state: 'withdrawing',
    withdrawn: record.withdrawn ?? 0,
    withdrawnBy: sender.actor.username,
    withdrawalReason: sender.input.reason,
  });
}
