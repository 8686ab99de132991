import { createHash, randomBytes } from 'node:crypto';
import { lstat, open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { SetupError } from '../setup-error.ts';
import type { Manifest, Piece } from './manifest.ts';

export interface Destination {
  file: string;
  overwrite?: boolean;
  signal?: AbortSignal;
}

/** Higher levels save little on these rows, and take far longer. */
const gzipLevel = 3;

/** Writes `file` whole and synced, or not at all, and returns its size. */
export async function writeArchive(
  records: AsyncIterable<Manifest | Piece>,
  destination: Destination,
): Promise<number> {
  const { file, signal } = destination;
  await requireFree(destination);
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const output = await open(partial, 'wx', 0o600);
  try {
    await pipeline(
      linesOf(records),
      createGzip({ level: gzipLevel }),
      output.createWriteStream({ flush: true }),
      { signal },
    );
    const { size } = await stat(partial);
    await requireFree(destination);
    await rename(partial, file);
    await using folder = await open(dirname(file));
    await folder.sync();
    return size;
  } finally {
    await rm(partial, { force: true });
  }
}

async function* linesOf(records: AsyncIterable<Manifest | Piece>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const record of records) {
    const line = Buffer.from(`${JSON.stringify(record)}\n`);
    hash.update(line);
    yield line;
  }
  yield Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
}

async function requireFree({ file, overwrite }: Destination): Promise<void> {
  const found = await lstat(file).catch(() => undefined);
  if (found && !found.isFile()) throw new SetupError(`${file} is not a plain file; name one`);
  if (found && !overwrite) {
    throw new SetupError(`${file} exists; choose another name, or add --overwrite`);
  }
}
