import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { SetupError } from '../setup-error.ts';
import {
  formatName,
  formatVersion,
  type Manifest,
  manifest,
  type Piece,
  piece,
} from './manifest.ts';
import { wholeLines } from './whole-lines.ts';

export interface Archive {
  manifest: Manifest;
  /** Reads the file again, and throws at its end unless it is still the one that was verified. */
  pieces: () => AsyncGenerator<Piece>;
}

const opening = z.object({ format: z.literal(formatName), formatVersion: z.int() });
const closing = z.object({ sha256: z.string() });

/** Reads the whole file once, so that a damaged one is refused before anything depends on it. */
export async function openArchive(file: string): Promise<Archive> {
  await access(file, constants.R_OK);
  if (!(await stat(file)).isFile()) throw new SetupError(`${file} is not a plain file`);

  let head: unknown;
  let checksum: string;
  try {
    const lines = linesOf(file);
    let step = await lines.next();
    head = JSON.parse(step.value.toString());
    if (opening.parse(head).formatVersion > formatVersion) {
      await lines.return('');
      throw new SetupError('the backup has a newer format than this program reads; upgrade evcs');
    }
    while (!step.done) step = await lines.next();
    checksum = step.value;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new SetupError(
      opening.safeParse(head).success
        ? `${file} is damaged or cut off (${cause})`
        : `${file} is not an evcs backup, or its beginning is damaged`,
    );
  }
  const { data } = manifest.safeParse(head);
  if (!data) throw new SetupError(`${file} is damaged (its manifest is not valid)`);
  return { manifest: data, pieces: () => piecesOf(file, checksum) };
}

async function* piecesOf(file: string, checksum: string): AsyncGenerator<Piece> {
  let isManifest = true;
  for await (const line of linesOf(file, checksum)) {
    if (!isManifest) yield piece.parse(JSON.parse(line.toString()));
    isManifest = false;
  }
}

/** Yields every line but the last, which must be their checksum, and returns that checksum. */
async function* linesOf(file: string, expected?: string): AsyncGenerator<Buffer, string> {
  // An error of either stream reaches the loop below.
  const bytes = pipeline(createReadStream(file), createGunzip({ chunkSize: 65_536 }), () => {});
  const hash = createHash('sha256');
  let stated: string | undefined;
  for await (const line of wholeLines(bytes)) {
    if (stated) throw new Error('it goes on after its checksum');
    if (line.toString('utf8', 0, 9) === '{"sha256"') {
      stated = closing.parse(JSON.parse(line.toString())).sha256;
    } else {
      hash.update(line);
      yield line;
    }
  }
  if (stated !== hash.digest('hex')) throw new Error('its checksum is wrong or missing');
  if (expected && stated !== expected) throw new SetupError(`${file} changed while it was read`);
  return stated;
}
