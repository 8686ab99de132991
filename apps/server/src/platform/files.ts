import { codes } from '@evcs/contract/envelope';
import type { Db, Tx } from './db/db.ts';
import type { Row } from './db/tables.ts';
import { badField } from './refusal.ts';

type Content = Pick<Row<'files'>, 'mediaType' | 'bytes'>;

/** How each format begins, in hexadecimal. SVG is left out, because it can carry scripts. */
const signatures = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
  'application/pdf': /^255044462d/,
};

/** Recognises a picture or a PDF by its bytes, whatever type the sender claims. */
export function mediaTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 12);
  return Object.entries(signatures).find(([, begins]) => begins.test(start))?.[0];
}

/** A refusal names `field`. */
export function readPicture(field: string, base64: string, maxKb: number): Content {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > maxKb * 1024) {
    throw badField(
      field,
      { zh: `图片不能超过 ${maxKb} kB`, en: `The picture is larger than ${maxKb} kB` },
      codes.tooLarge,
    );
  }
  const mediaType = mediaTypeOf(bytes);
  if (!mediaType?.startsWith('image/')) {
    throw badField(field, {
      zh: '该文件不是 PNG、JPEG 或 WebP 图片',
      en: 'That file is not a PNG, JPEG or WebP picture',
    });
  }
  return { mediaType, bytes };
}

export async function storeFile(
  tx: Tx,
  content: Content,
  ownerId: number,
  now: Date,
): Promise<string> {
  const { id } = await tx
    .insertInto('files')
    .values({ ...content, ownerId, createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function removeFile(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('files').where('id', '=', id).execute();
}

/** Reads a small file as a data URL. Unlike a link, that needs no second call with the token. */
export async function readAsDataUrl(db: Db, id: string | null): Promise<string | null> {
  if (id === null) return null;
  const file = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
  if (!file) return null;
  return `data:${file.mediaType};base64,${Buffer.from(file.bytes).toString('base64')}`;
}
