import { Readable } from 'node:stream';
import { createAttachment, getAttachment, uploadAttachmentPiece } from '@evcs/contract/attachments';
import { codes } from '@evcs/contract/envelope';
import { transact } from '../../platform/db/transact.ts';
import { savedAs } from '../../platform/export/download.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { command, route } from '../../transports/http/route.ts';
import { beginUpload, continueUpload } from './upload.ts';

const decoded = <Input extends { content: string }>(input: Input) => ({
  ...input,
  content: Buffer.from(input.content, 'base64'),
});

export const attachmentRoutes = [
  command(createAttachment, ({ tx, caller, registry, input, now }) => {
    if (!caller.permissions.some((permission) => registry.uploadWith.has(permission))) {
      throw new Refusal(codes.forbidden, {
        zh: '您没有需要上传附件的操作权限',
        en: 'None of your permissions takes attachments',
      });
    }
    return beginUpload(tx, caller.accountId, decoded(input), now());
  }),
  // The system log has the upload's beginning, and needs no entry for each piece.
  route(uploadAttachmentPiece, async ({ db, caller, input }) => {
    await transact(db, (tx) => continueUpload(tx, caller.accountId, decoded(input)));
    return {};
  }),
  route(getAttachment, async ({ db, caller, viewer, registry, input: { id } }) => {
    const file = await db
      .selectFrom('attachments')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(notFound);
    const holder = registry.attachmentHolders.find(({ kind }) => kind === file.holder);
    const isVisible =
      file.holderId === null
        ? file.uploadedBy === caller.accountId
        : await holder?.canSee(db, viewer, file.holderId);
    if (!isVisible) throw notFound();

    async function* pieces() {
      for (let position = 0; ; position++) {
        const piece = await db
          .selectFrom('attachmentPieces')
          .select('content')
          .where('attachmentId', '=', id)
          .where('position', '=', position)
          .executeTakeFirst();
        if (!piece) return;
        yield piece.content;
      }
    }
    // A saved file is opened by its name's ending, so that follows the content and not the uploader.
    const ending = file.mediaType.replace(/.*\//, '').replace('jpeg', 'jpg');
    const name = file.name.replace(/\.(png|jpe?g|webp|pdf)$/i, '');
    return savedAs(Readable.from(pieces(), { objectMode: false }), name, ending, file.mediaType);
  }),
];
