import { access, constants, stat } from 'node:fs/promises';
import type { Encoding } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit/math';
import { faults } from './faults.ts';
import { formOf } from './file-form.ts';
import { sheetLimits, type SheetLimits, type Usage } from './limits.ts';
import { readDelimited } from './read-delimited.ts';
import { isBlank, type SheetRow } from './sheet-row.ts';
import { readXls } from './xls.ts';

interface Options {
  limits?: SheetLimits;
  /** Writes a workbook's numbers as 12,5, to agree with those that were typed into it as text. */
  decimalComma?: boolean;
  /** The encoding of a text file or a web page. By default it is detected. */
  encoding?: Encoding | undefined;
  /** Hears of each file in a zip that gives no rows, because it is empty or is not a table. */
  onSkipped?: ((name: string, cause: Text) => void) | undefined;
}

interface Reading extends Options {
  limits: SheetLimits;
  usage: Usage;
  isInZip: boolean;
}

/**
 * Streams the rows that are not blank of a CSV, TSV, xlsx, xls or SpreadsheetML file, a web page, or
 * a zip of such files. Content decides, not the name.
 */
export async function* readRows(
  path: string,
  { limits = sheetLimits, ...options }: Options = {},
): AsyncGenerator<SheetRow> {
  const usage = { unpackedBytes: 0, xlsSeconds: 0 };
  let count = 0;
  for await (const row of await openRows(path, { ...options, limits, usage, isInZip: false })) {
    if (isBlank(row)) continue;
    if (++count > limits.rows) throw faults.tooManyRows(limits.rows);
    yield row;
  }
  if (count === 0) throw faults.empty();
}

async function openRows(path: string, reading: Reading): Promise<AsyncIterable<SheetRow>> {
  const { limits, usage, encoding, decimalComma = false, isInZip } = reading;
  await access(path, constants.R_OK).catch((error: NodeJS.ErrnoException) => {
    throw faults.unreadable(path, error.code === 'ENOENT' ? 'no such file' : error.message);
  });
  const file = await stat(path);
  if (!file.isFile()) throw faults.notAFile(path);
  if (file.size === 0) throw faults.empty();
  if (file.size > limits.fileBytes) throw faults.tooLarge(limits.fileBytes);

  const form = await formOf(path);
  if (form === 'zip') return openZip(path, file.size, reading);
  if (form === 'xls' || form === 'markup') {
    if (file.size > limits.xlsBytes) throw faults.xlsTooLarge(limits.xlsBytes);
    return readXls({ path, form, limits, decimalComma, encoding }, usage);
  }
  if (form === 'otherArchive') throw isInZip ? faults.nestedArchive() : faults.otherArchive();
  if (form === 'otherSpreadsheet') throw faults.otherSpreadsheet();
  // A file that was sent alone is meant as a table, and may be UTF-16 without a byte-order mark.
  if (form === 'document' || (form === 'binary' && isInZip)) throw faults.document();
  return readDelimited({ path, size: file.size }, limits, encoding);
}

/** The library for zips and xlsx workbooks is large, so only such a file pays for loading it. */
async function openZip(path: string, size: number, reading: Reading) {
  const { limits, usage, decimalComma = false } = reading;
  const archive = await (await import('./archive.ts')).openArchive(path, size);
  const has = (...parts: string[]) => parts.some((part) => archive.hasEntry(part));
  const isWorkbook = has('xl/workbook.xml');
  if (!isWorkbook) {
    // These are the parts of .xlsb and OpenDocument, and then of Word, PowerPoint and OFD.
    if (has('xl/workbook.bin', 'META-INF/manifest.xml')) throw faults.otherSpreadsheet();
    if (has('[Content_Types].xml', 'OFD.xml')) throw faults.document();
    if (reading.isInZip) throw faults.nestedArchive();
  }
  usage.unpackedBytes += sumBy(archive.getEntries(), (entry) => entry.uncompressedSize);
  if (usage.unpackedBytes > limits.unpackedBytes)
    throw faults.unpacksTooLarge(limits.unpackedBytes);

  if (isWorkbook)
    return (await import('./xlsx.ts')).readWorkbook(path, archive, limits, decimalComma);
  return (await import('./zip.ts')).readZip(archive, {
    limits,
    onSkipped: reading.onSkipped,
    openMember: (member) => openRows(member, { ...reading, isInZip: true }),
  });
}
