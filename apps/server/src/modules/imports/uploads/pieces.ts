import { appendFile, mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uploadLimits } from '@evcs/contract/imports';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { badField } from '../../../platform/refusal.ts';
import { notNow, requireOwnFile, type Sender } from '../history/commands.ts';
import type { ImportRow } from '../history/queries.ts';
import { advanceImport } from '../history/turns.ts';

const { pieceBytes } = uploadLimits;

/** Pieces may arrive in any order, and more than once. The last one to arrive starts the reading of the file. */
export async function storePiece(tx: Tx, sender: Sender<{ position: number; content: string }>) {
  const { id, position, content } = sender.input;
  const record = await requireOwnFile(tx, sender);
  if (record.state !== 'uploading') throw notNow(record);
  const bytes = Buffer.from(content, 'base64');
  const expected = Math.max(0, Math.min(pieceBytes, record.fileBytes - position * pieceBytes));
  if (bytes.length !== expected || expected === 0) {
    throw badField('content', {
      zh: `第 ${position} 片应为 ${expected} 字节，实为 ${bytes.length} 字节`,
      en: `Piece ${position} should hold ${expected} bytes, and holds ${bytes.length}`,
    });
  }

  // Locking the import's row lets the later of two simultaneous pieces see the earlier one.
  await tx
    .selectFrom('imports')
    .select('id')
    .where('id', '=', record.id)
    .forNoKeyUpdate()
    .execute();
  await tx
    .insertInto('importPieces')
    .values({ importId: record.id, position, bytes })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = await tx
    .selectFrom('importPieces')
    .select('position')
    .where('importId', '=', record.id)
    .execute();
  if (stored.length * pieceBytes >= record.fileBytes)
    await advanceImport(tx, sender, record, { state: 'reading' });
  return { id };
}

/** Joins the pieces in a temporary file, which is deleted when the returned object is disposed of. */
export async function fetchFile(db: Db, { id, fileBytes }: ImportRow) {
  await using made = new AsyncDisposableStack();
  const directory = made.use(await mkdtempDisposable(join(tmpdir(), 'evcs-import-')));
  const path = join(directory.path, 'file');
  for (let position = 0; position * pieceBytes < (fileBytes ?? 0); position++) {
    const { bytes } = await db
      .selectFrom('importPieces')
      .select('bytes')
      .where('importId', '=', id)
      .where('position', '=', position)
      .executeTakeFirstOrThrow();
    await appendFile(path, bytes);
  }
  return Object.assign(made.move(), { path });
}
