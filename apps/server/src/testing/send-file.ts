import { createImport, uploadLimits, uploadPiece } from '@evcs/contract/imports';
import { operatorId } from './examples.ts';
import type { TestClient } from './test-client.ts';

/** Uploads a file of orders as the import screen does, but last piece first. Answers the import's id. */
export async function sendFile(client: TestClient, content: string | Uint8Array): Promise<string> {
  const bytes = Buffer.from(content);
  const { pieceBytes } = uploadLimits;
  const { id } = await client.call(createImport, {
    operatorId,
    kind: 'orders',
    fileName: '六月.csv',
    fileBytes: bytes.length,
  });
  for (let position = Math.ceil(bytes.length / pieceBytes) - 1; position >= 0; position--) {
    const piece = bytes.toString('base64', position * pieceBytes, (position + 1) * pieceBytes);
    await client.call(uploadPiece, { id, position, content: piece });
  }
  return id;
}
