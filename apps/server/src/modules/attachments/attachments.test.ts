import {
  attachmentLimits,
  createAttachment,
  uploadAttachmentPiece,
} from '@evcs/contract/attachments';
import { dayMs } from '@evcs/domain/time';
import { afterAll, expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { readAttachments, setAttachments } from './index.ts';
import { purgeUploads } from './upload.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const owner = await platform.signedIn('supervisor');
const colleague = await platform.signedIn('supervisor');
const { pieceBytes } = attachmentLimits;

const pdfOf = (bytes: number) =>
  Buffer.concat([Buffer.from('%PDF-'), Buffer.alloc(bytes - 5, 'some text')]);
const piece = (file: Buffer, position: number) =>
  file.toString('base64', position * pieceBytes, (position + 1) * pieceBytes);
const begin = (file: Buffer, name = 'a.pdf') => ({
  name,
  bytes: file.length,
  content: piece(file, 0),
});
const attach = (accountId: number, id: number, ids: string[]) =>
  transact(platform.db, (tx) => setAttachments(tx, accountId, { kind: 'example', id }, ids));

async function fetchAs({ token }: typeof owner, id: string) {
  return (await platform.server('government')).inject({
    url: `/api/attachments/${id}`,
    headers: { token },
  });
}

test('a file comes back whole, named by its content, and only to its uploader until a record takes it', async () => {
  const file = pdfOf(2 * pieceBytes + 7);
  const { id } = await owner.call(createAttachment, begin(file, '现场"\r\n.html'));
  const last = { id, position: 2, content: piece(file, 2) };
  await owner.call(uploadAttachmentPiece, last);
  await expect(attach(owner.accountId, 1, [id])).rejects.toThrow('unfinished');
  expect(await colleague.attempt(uploadAttachmentPiece, last)).toMatchObject({ code: 404 });
  expect(await owner.attempt(uploadAttachmentPiece, { ...last, position: 1 })).toMatchObject({
    code: 400,
  });
  await owner.call(uploadAttachmentPiece, { id, position: 1, content: piece(file, 1) });

  const { rawPayload, headers } = await fetchAs(owner, id);
  expect(rawPayload.equals(file)).toBe(true);
  expect(headers['content-type']).toBe('application/pdf');
  expect(headers['content-disposition']).toMatch(/^attachment;.*%22%0D%0A\.html\.pdf$/);
  expect((await fetchAs(colleague, id)).body).toContain('"code":404');

  await expect(attach(colleague.accountId, 1, [id])).rejects.toThrow('Upload it again');
  await attach(owner.accountId, 1, [id]);
  await expect(attach(owner.accountId, 2, [id])).rejects.toThrow('Upload it again');
  const unused = await owner.call(createAttachment, begin(pdfOf(10)));
  await purgeUploads(platform.db, new Date(platform.now().getTime() + 2 * dayMs));
  expect((await readAttachments(platform.db, 'example', [1]))(1)).toMatchObject([
    { id, bytes: file.length },
  ]);
  expect((await fetchAs(owner, unused.id)).body).toContain('"code":404');
});

test('a file is refused for its content or size, and from an account that attaches nothing', async () => {
  const script = Buffer.from('<svg onload="alert(1)"/>');
  expect(await owner.attempt(createAttachment, begin(script, 'photo.png'))).toMatchObject({
    code: 400,
  });
  expect(await owner.attempt(createAttachment, begin(pdfOf(10 * 1024 * 1024 + 1)))).toMatchObject({
    code: 413,
  });
  const official = await platform.signedIn('government');
  expect(await official.attempt(createAttachment, begin(pdfOf(10)))).toMatchObject({ code: 403 });
});
