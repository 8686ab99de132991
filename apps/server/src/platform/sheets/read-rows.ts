import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Encoding } from '@evcs/contract/imports';
import { faults } from './faults.ts';
import { sheetLimits, type SheetLimits } from './limits.ts';
import { readDelimited } from './read-delimited.ts';
import type { SheetRow } from './sheet-row.ts';

const zipSignature = '504b0304';
const compoundFileSignature = 'd0cf11e0';

interface Options {
  limits?: SheetLimits;
  /** Writes a workbook's numbers as 12,5, to agree with those that were typed into it as text. */
  decimalComma?: boolean;
  /** The encoding of a text file. By default it is detected from the file's start. */
  encoding?: Encoding | undefined;
}

/** Streams the rows of a CSV, TSV or xlsx file that are not blank. Content decides, not the name. */
export async function* readRows(
  path: string,
  { limits = sheetLimits, ...options }: Options = {},
): AsyncGenerator<SheetRow> {
  let count = 0;
  for await (const row of await openRows(path, limits, options)) {
    if (row.cells.every((cell) => cell.trim() === '')) continue;
    if (++count > limits.rows) throw faults.tooManyRows(limits.rows);
    yield row;
  }
  if (count === 0) throw faults.empty();
}

async function openRows(
  path: string,
  limits: SheetLimits,
  { decimalComma = false, encoding }: Options,
) {
  await access(path, constants.R_OK).catch((error: NodeJS.ErrnoException) => {
    throw faults.unreadable(path, error.code === 'ENOENT' ? 'no such file' : error.message);
  });
  const file = await stat(path);
  if (!file.isFile()) throw faults.notAFile(path);
  if (file.size === 0) throw faults.empty();
  if (file.size > limits.fileBytes) throw faults.tooLarge(limits.fileBytes);

  const signature = (await buffer(createReadStream(path, { end: 3 }))).toString('hex');
  if (signature === compoundFileSignature) {
    throw (await isEncrypted(path)) ? faults.passwordProtected() : faults.oldWorkbook();
  }
  if (signature !== zipSignature) return readDelimited({ path, size: file.size }, limits, encoding);
  // The xlsx library is large, so only a workbook pays for loading it.
  const { readWorkbook } = await import('./xlsx.ts');
  return readWorkbook(path, limits, decimalComma);
}

/** An encrypted .xlsx sits in the same container as an .xls, under this stream name. */
async function isEncrypted(path: string) {
  const name = Buffer.from('EncryptedPackage', 'utf16le');
  for await (const chunk of createReadStream(path)) {
    if (Buffer.isBuffer(chunk) && chunk.includes(name)) return true;
  }
  return false;
}
