import { WorkbookReader } from '@cj-tech-master/excelts';
import { type Archive, unpack } from './archive.ts';
import { cellText, chineseTimeFormats } from './cell-text.ts';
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
  archive: Archive,
  limits: SheetLimits,
  decimalComma: boolean,
): AsyncGenerator<SheetRow> {
  const ranges = await checkArchive(archive, limits);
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
      addTimeFormats(workbook);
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

/** The library has no option for this, so the formats are added to its list of the workbook's own. */
function addTimeFormats({ styles }: { styles?: object }) {
  const formats: Record<string, string> | undefined = Reflect.get(styles ?? {}, 'index')?.numFmt;
  if (formats)
    Object.assign(formats, {
      ...chineseTimeFormats,
      ...Object.fromEntries(Object.entries(formats)),
    });
}

/**
 * Checks sizes from the archive's directory, so that a refusal is quick, and returns each part's
 * merged ranges.
 */
async function checkArchive(archive: Archive, limits: SheetLimits) {
  if (archive.getEntries().some((entry) => oddSheetPart.test(entry.path)))
    throw faults.oddWorkbook();

  const sharedText = archive.getEntry('xl/sharedStrings.xml')?.uncompressedSize ?? 0;
  if (sharedText > limits.sharedTextBytes) throw faults.unpacksTooLarge(limits.sharedTextBytes);
  const styles = archive.getEntry('xl/styles.xml')?.uncompressedSize ?? 0;
  if (styles > limits.styleBytes) throw faults.unpacksTooLarge(limits.styleBytes);

  const ranges = new Map<string, MergedRange[]>();
  let rangeCount = 0;
  // The workbook reader checks neither sizes nor checksums, and a damaged file makes it throw an
  // unhandled rejection. So every part is unpacked once here.
  for (const entry of archive.getEntries()) {
    const found: MergedRange[] = [];
    ranges.set(entry.path, found);
    const see = rangeFinder((range) => {
      if (++rangeCount > limits.mergedRanges) throw faults.tooManyMerges(limits.mergedRanges);
      found.push(range);
    });
    for await (const chunk of unpack(archive, entry)) see(chunk);
  }
  return ranges;
}
