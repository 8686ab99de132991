import { createReadStream } from 'node:fs';
import { PassThrough, pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createInflateRaw } from 'node:zlib';
import { RemoteZipReader } from '@cj-tech-master/excelts/archive';
import { faults } from './faults.ts';

export type Archive = RemoteZipReader;
export type Entry = ReturnType<Archive['getEntries']>[number];

const methods = { stored: 0, deflated: 8 };

/**
 * Decodes a name whose encoding the zip does not state. Windows writes GBK and macOS UTF-8. A short
 * GBK name can be valid UTF-8 too, but then it has no Chinese in it.
 */
function decodeName(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes);
  const isUtf8 = !utf8.includes('\ufffd') && /\p{Script=Han}/u.test(utf8);
  return isUtf8 ? utf8 : new TextDecoder('gb18030').decode(bytes);
}

/** Reads the directory of a zip, which an xlsx workbook also is. */
export async function openArchive(path: string, size: number): Promise<Archive> {
  const archive = await RemoteZipReader.fromReader(
    { size, read: (start, end) => buffer(createReadStream(path, { start, end: end - 1 })) },
    { encoding: { decode: decodeName, encode: (name) => Buffer.from(name) } },
  ).catch(() => {
    throw faults.damagedArchive();
  });
  if (archive.hasEncryptedEntries()) throw faults.passwordProtected();
  return archive;
}

/** Streams an entry's bytes, and fails unless they have the size and checksum that the directory gives. */
export async function* unpack(archive: Archive, entry: Entry): AsyncGenerator<Buffer> {
  if (!Object.values(methods).includes(entry.compressionMethod)) throw faults.otherArchive();
  let size = 0;
  let checksum = 0;
  try {
    const packed = entry.compressedSize > 0 && archive.getRawCompressedStream(entry);
    const inflate =
      entry.compressionMethod === methods.stored ? new PassThrough() : createInflateRaw();
    // A pipeline's error also destroys its last stream, so the loop below throws it.
    const chunks: AsyncIterable<Buffer> | Buffer[] = packed
      ? pipeline(packed, inflate, () => {})
      : [];
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > entry.uncompressedSize) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    throw faults.damagedArchive();
  }
  if (size !== entry.uncompressedSize || checksum !== entry.crc32) throw faults.damagedArchive();
}
