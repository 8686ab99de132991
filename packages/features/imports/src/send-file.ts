import { call, newAttempt } from '@evcs/api-client';
import { createImport, type ImportKind, uploadLimits, uploadPiece } from '@evcs/contract/imports';

const { pieceBytes } = uploadLimits;

const toBase64 = async (piece: Blob) =>
  btoa(
    Array.from(new Uint8Array(await piece.arrayBuffer()), (byte) =>
      String.fromCodePoint(byte),
    ).join(''),
  );

/** Uploads a file, and returns the new import's id. */
export async function sendFile(
  file: File,
  whose: { operatorId: string; kind: ImportKind },
  { signal, onProgress }: { signal: AbortSignal; onProgress: (share: number) => void },
): Promise<string> {
  const announced = { ...whose, fileName: file.name, fileBytes: file.size };
  const { id } = await call(createImport, announced, { ...newAttempt(), signal });
  for (let start = 0; start < file.size; start += pieceBytes) {
    onProgress(start / file.size);
    const content = await toBase64(file.slice(start, start + pieceBytes));
    await call(uploadPiece, { id, position: start / pieceBytes, content }, { signal });
  }
  return id;
}
