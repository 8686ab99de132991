import { call, newAttempt, toBase64 } from '@evcs/api-client';
import {
  type Attachment,
  attachmentLimits,
  createAttachment,
  uploadAttachmentPiece,
} from '@evcs/contract/attachments';

const { pieceBytes } = attachmentLimits;

export async function upload(file: File, options?: { isTable: boolean }): Promise<Attachment> {
  const piece = (position: number) =>
    toBase64(file.slice(position * pieceBytes, (position + 1) * pieceBytes));
  const made = await call(
    createAttachment,
    { name: file.name, bytes: file.size, content: await piece(0), ...options },
    newAttempt(),
  );
  for (let position = 1; position * pieceBytes < file.size; position++) {
    await call(uploadAttachmentPiece, { id: made.id, position, content: await piece(position) });
  }
  return made;
}
