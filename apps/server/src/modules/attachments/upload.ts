import { type Attachment, attachmentLimits } from '@evcs/contract/attachments';
import { codes } from '@evcs/contract/envelope';
import { dayMs } from '@evcs/domain/time';
import { clamp } from 'es-toolkit/math';
import type { Db, Tx } from '../../platform/db/db.ts';
import { mediaTypeOf } from '../../platform/files.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';

const { megabytes, pieceBytes } = attachmentLimits;
/** An account's files that no record has taken yet. */
const maxWaiting = 100;
const tablesKept = 10;

/** A spreadsheet is judged by the importer when it is read. */
export const tableType = 'application/octet-stream';

async function storePiece(tx: Tx, { id, bytes }: Attachment, position: number, content: Buffer) {
  const expected = clamp(bytes - position * pieceBytes, 0, pieceBytes);
  if (content.length !== expected || expected === 0) {
    throw badField('content', {
      zh: `第 ${position} 段应为 ${expected} 字节，实际为 ${content.length} 字节`,
      en: `Piece ${position} should have ${expected} bytes, and has ${content.length}`,
    });
  }
  // The first piece decided the type, so a piece that is sent again changes nothing.
  await tx
    .insertInto('attachmentPieces')
    .values({ attachmentId: id, position, content })
    .onConflict((row) => row.doNothing())
    .execute();
}

const waitingOf = (db: Db, accountId: number) =>
  db.selectFrom('attachments').where('holder', 'is', null).where('uploadedBy', '=', accountId);

/** `content` is the file's first piece. */
export async function beginUpload(
  tx: Tx,
  accountId: number,
  {
    name,
    bytes,
    content,
    isTable,
  }: { name: string; bytes: number; content: Buffer; isTable?: boolean },
  now: Date,
): Promise<Attachment> {
  if (bytes === 0) throw badField('bytes', { zh: '文件是空的', en: 'The file is empty' });
  if (bytes > megabytes * 1024 * 1024) {
    throw badField(
      'bytes',
      { zh: `附件不能超过 ${megabytes} MB`, en: `An attachment can have at most ${megabytes} MB` },
      codes.tooLarge,
    );
  }
  const mediaType = isTable ? tableType : mediaTypeOf(content);
  if (!mediaType) {
    throw badField('content', {
      zh: '附件须为 PNG、JPEG、WebP 图片或 PDF 文件',
      en: 'An attachment must be a PNG, JPEG or WebP picture, or a PDF',
    });
  }
  if (isTable) {
    // No record ever takes a table, so a day of importing would otherwise use up the allowance.
    const older = waitingOf(tx, accountId)
      .select('id')
      .where('mediaType', '=', tableType)
      .orderBy('uploadedAt', 'desc')
      .offset(tablesKept - 1);
    await tx.deleteFrom('attachments').where('id', 'in', older).execute();
  }
  if ((await waitingOf(tx, accountId).select('id').execute()).length >= maxWaiting) {
    throw conflict({
      zh: `您已有 ${maxWaiting} 个上传后未使用的附件，它们将在一天后清理`,
      en: `You have ${maxWaiting} uploads that no record has taken. They are removed after a day`,
    });
  }
  const file = await tx
    .insertInto('attachments')
    .values({ name, mediaType, bytes, uploadedBy: accountId, uploadedAt: now })
    .returning(['id', 'name', 'mediaType', 'bytes'])
    .executeTakeFirstOrThrow();
  await storePiece(tx, file, 0, content);
  return file;
}

export async function continueUpload(
  tx: Tx,
  accountId: number,
  { id, position, content }: { id: string; position: number; content: Buffer },
): Promise<void> {
  const file = await waitingOf(tx, accountId)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  await storePiece(tx, file, position, content);
}

/** The whole of a spreadsheet that this account has uploaded. */
export async function readUploadedTable(db: Db, accountId: number, id: string): Promise<Buffer> {
  const pieces = await waitingOf(db, accountId)
    .innerJoin('attachmentPieces', 'attachmentId', 'id')
    .select(['bytes', 'content'])
    .where('id', '=', id)
    .where('mediaType', '=', tableType)
    .orderBy('attachmentPieces.position')
    .execute();
  const whole = Buffer.concat(pieces.map(({ content }) => content));
  if (whole.length === pieces[0]?.bytes) return whole;
  throw badField('file', {
    zh: '文件尚未上传完成或已过期，请重新上传',
    en: 'The file is unfinished or has expired. Upload it again',
  });
}

export const purgeUploadsJob = jobKind({
  name: 'purge-uploads',
  label: { zh: '清理未使用的附件', en: 'Purge unused attachments' },
  timeoutSeconds: 600,
  retries: 2,
  schedule: '50 3 * * *',
});

export async function purgeUploads(db: Db, now: Date): Promise<void> {
  await db
    .deleteFrom('attachments')
    .where('holder', 'is', null)
    .where('uploadedAt', '<', new Date(now.getTime() - dayMs))
    .execute();
}
