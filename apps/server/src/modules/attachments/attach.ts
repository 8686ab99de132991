import { type Attachment, attachmentLimits } from '@evcs/contract/attachments';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { badField } from '../../platform/refusal.ts';
import { tableType } from './upload.ts';

/** A record that has attachments. Its `kind` is that of an `AttachmentHolder`. */
interface Holder {
  kind: string;
  id: number;
}

/**
 * Makes these the record's attachments, and removes any others that it had. Each must be its own already, or a
 * finished upload of this account. Call it with the record locked.
 */
export async function setAttachments(
  tx: Tx,
  accountId: number | null,
  { kind, id }: Holder,
  given: readonly string[],
): Promise<void> {
  const ids = [...new Set(given)];
  const isOwn = sql<boolean>`(holder = ${kind} and holder_id = ${id})`;
  await tx
    .deleteFrom('attachments')
    .where(isOwn)
    .where(sql<boolean>`id <> all(${ids}::text[])`)
    .execute();
  if (ids.length === 0) return;
  const taken = await tx
    .updateTable('attachments')
    .set({ holder: kind, holderId: id, position: sql`array_position(${ids}::text[], id)` })
    .where(sql<boolean>`id = any(${ids}::text[]) and (${isOwn} or (holder is null and uploaded_by = ${accountId}))
      and media_type <> ${tableType} and ceil(bytes::float8 / ${attachmentLimits.pieceBytes}) = (select count(*) from attachment_pieces where attachment_id = attachments.id)`)
    .returning('id')
    .execute();
  if (taken.length < ids.length) {
    throw badField('attachments', {
      zh: '有附件尚未上传完成、已过期或已被使用，请重新上传',
      en: 'An attachment is unfinished, expired or already used. Upload it again',
    });
  }
}

/** Gives a function that lists the attachments of any of these records. */
export async function readAttachments(
  db: Db,
  kind: string,
  ids: readonly number[],
): Promise<(id: number) => Attachment[]> {
  const rows = await db
    .selectFrom('attachments')
    .select(['id', 'name', 'mediaType', 'bytes', 'holderId'])
    .where('holder', '=', kind)
    .where(isAnyOf('holderId', ids))
    .orderBy('position')
    .execute();
  return (id) =>
    rows.filter(({ holderId }) => holderId === id).map(({ holderId: _holder, ...file }) => file);
}
