import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32, createInflateRaw } from 'node:zlib';
import { WorkbookReader } from '@cj-tech-master/excelts';
import { RemoteZipReader } from '@cj-tech-master/excelts/archive';
import { sumBy } from 'es-toolkit/math';
import { cellText } from './cell-text.ts';
import { faults } from './faults.ts';
import type { SheetLimits } from './limits.ts';
import { type MergedRange, mergeFollower, rangeFinder } from './merged-cells.ts';
import { serialEpochs, type Sheet, type SheetRow } from './sheet-row.ts';

/** The library passes over a sheet that is not kept as `sheet1.xml`, `sheet2.xml` and so on. */
const oddSheetPart = /^xl\/worksheets\/(?!sheet\d+\.xml$)[^/]+\.xml$/;

/** The library reads this setting, but leaves it out of its types. */
type CalculatedModel = WorkbookReader['model'] & { calcProperties?: { fullCalcOnLoad?: boolean } };

export async function* readWorkbook(
  path: string,
  limits: SheetLimits,
  decimalComma: boolean,
): AsyncGenerator<SheetRow> {
  const ranges = await checkArchive(path, limits);
  const workbook = new WorkbookReader(path, {
    styles: 'cache',
    maxBufferedWorksheetBytes: limits.unpackedBytes,
  });
  const events = workbook.parse();
  try {
    for (let event = await events.next(); !event.done; event = await events.next()) {
      if (event.value.eventType !== 'worksheet') continue;
      const worksheet = event.value.value;
      const sheet: Sheet = {
        name: worksheet.name,
        hidden: (worksheet.state ?? 'visible') !== 'visible',
        delimiter: null,
        isEncodingStated: true,
        serialEpoch: serialEpochs[workbook.properties?.model?.date1904 ? 1904 : 1900],
      };
      const model: CalculatedModel | undefined = workbook.model;
      const book = {
        serialEpoch: sheet.serialEpoch,
        decimalComma,
        isUncalculated: model?.calcProperties?.fullCalcOnLoad ?? false,
      };
      const mergesOf = mergeFollower(
        ranges.get(`xl/worksheets/sheet${worksheet.sheetNo}.xml`) ?? [],
      );
      for await (const row of worksheet) {
        const cells = Array.from(row.values.slice(1), (value, index) =>
          cellText(value, row.findCell(index + 1)?.numFmt, book),
        );
        yield { sheet, line: row.number, cells, merges: mergesOf(row.number, cells) };
      }
    }
  } catch {
    throw faults.damagedWorkbook();
  } finally {
    // The library removes the temporary files of unread sheets on an error, but not on a return.
    await events.throw?.(new Error('Finished reading')).catch(() => {});
    workbook.stream?.destroy();
  }
}

/**
 * Checks sizes from the archive's directory, so that a refusal is quick, and returns each part's
 * merged ranges.
 */
async function checkArchive(path: string, limits: SheetLimits) {
  const archive = await RemoteZipReader.fromReader({
    size: (await stat(path)).size,
    read: (start, end) => buffer(createReadStream(path, { start, end: end - 1 })),
  }).catch(() => {
    throw faults.damagedWorkbook();
  });
  if (archive.hasEncryptedEntries()) throw faults.passwordProtected();
  if (!archive.hasEntry('xl/workbook.xml')) throw faults.notAWorkbook();
  if (archive.getEntries().some((entry) => oddSheetPart.test(entry.path)))
    throw faults.oddWorkbook();

  const unpacked = sumBy(archive.getEntries(), (entry) => entry.uncompressedSize);
  if (unpacked > limits.unpackedBytes) throw faults.unpacksTooLarge(limits.unpackedBytes);
  const sharedText = archive.getEntry('xl/sharedStrings.xml')?.uncompressedSize ?? 0;
  if (sharedText > limits.sharedTextBytes) throw faults.unpacksTooLarge(limits.sharedTextBytes);
  const styles = archive.getEntry('xl/styles.xml')?.uncompressedSize ?? 0;
  if (styles > limits.styleBytes) throw faults.unpacksTooLarge(limits.styleBytes);

  const ranges = new Map<string, MergedRange[]>();
  let rangeCount = 0;
  await verifyEntries(archive, (part) => {
    const found: MergedRange[] = [];
    ranges.set(part, found);
    return rangeFinder((range) => {
      if (++rangeCount <= limits.mergedRanges) found.push(range);
    });
  }).catch(() => {
    throw faults.damagedWorkbook();
  });
  if (rangeCount > limits.mergedRanges) throw faults.tooManyMerges(limits.mergedRanges);
  return ranges;
}

/**
 * The workbook reader checks neither sizes nor checksums, and a damaged file makes it throw an
 * unhandled rejection.
 */
async function verifyEntries(
  archive: RemoteZipReader,
  watch: (part: string) => (chunk: Buffer) => void,
) {
  for (const entry of archive.getEntries()) {
    const packed = entry.compressedSize > 0 && archive.getRawCompressedStream(entry);
    if (!packed) continue;
    const unpack = entry.compressionMethod === 0 ? new PassThrough() : createInflateRaw();
    await pipeline(packed, unpack, async (chunks: AsyncIterable<Buffer>) => {
      const see = watch(entry.path);
      let size = 0;
      let checksum = 0;
      for await (const chunk of chunks) {
        size += chunk.length;
        if (size > entry.uncompressedSize) throw new Error(`${entry.path} is larger than it says`);
        checksum = crc32(chunk, checksum);
        see(chunk);
      }
      if (checksum !== entry.crc32) throw new Error(`${entry.path} fails its checksum`);
    });
  }
}
