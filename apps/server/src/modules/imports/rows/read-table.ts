import type { ReadOptions } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { Refusal } from '../../../platform/refusal.ts';
import { readRows } from '../../../platform/sheets/read-rows.ts';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { checkOptions } from '../check-options.ts';
import type { FileKind } from '../columns/file-kind.ts';
import { findHeader, type FoundHeader, headerSearchRows } from '../columns/find-header.ts';
import { askAboutHeader } from '../questions/header-questions.ts';
import { type Question, Unanswered } from '../questions/question.ts';
import { Inspection } from './inspection.ts';
import { rowReader } from './row-reader.ts';
import type { TableRow } from './table-row.ts';

interface Reading {
  /** Takes the account of the file. */
  inspection?: Inspection;
  /** The reading stops at a question for which this is true, without looking for more in the rows. */
  stopsAt?: ((question: Question, headers: string[]) => boolean) | undefined;
}

const openRows = (path: string, { decimalMark, encoding }: ReadOptions, inspection?: Inspection) =>
  readRows(path, {
    decimalComma: decimalMark === 'comma',
    encoding,
    onSkipped: (sheet, cause) => inspection?.skippedSheets.push({ sheet, line: 1, cause }),
  });

/**
 * Streams the records of every sheet whose header gives what this kind of file needs. If the file leaves
 * questions open, it ends by throwing them, so nothing may be stored before it has ended.
 */
export async function* readTable(
  source: string | readonly SheetRow[],
  kind: FileKind,
  options: ReadOptions,
  { inspection = new Inspection(kind, options), stopsAt }: Reading = {},
): AsyncGenerator<TableRow> {
  checkOptions(kind, options);
  let closest: FoundHeader | undefined;
  let isRecognised = false;

  const rows = typeof source === 'string' ? openRows(source, options, inspection) : source;
  yield* readSheets(rows, kind, options, (header) => {
    const { layout, line, missing } = header;
    if (!isReadable(header)) {
      if (!layout.sheet.hidden && header.score > (closest?.score ?? -1)) closest = header;
      const labels = missing.map(
        ([name = '']) => kind.fields[name]?.label ?? { zh: name, en: name },
      );
      inspection.skippedSheets.push({
        sheet: layout.sheet.name,
        line,
        cause: skipped(layout.sheet.hidden, labels),
      });
      return undefined;
    }
    isRecognised = true;
    const isRecord = inspection.startSheet(header);
    refuseFaults(header);
    const stops = stopsAt && inspection.questions().some((asked) => stopsAt(asked, header.headers));
    if (stops || askAboutHeader(header).length > 0) throw new Unanswered(inspection.questions());

    const reader = rowReader(header);
    return (given) => {
      if (reader.isFiller(given)) return undefined;
      const row = reader.rowOf(given);
      if (!isRecord(row)) return undefined;
      reader.checkShape(row);
      if (row.problems.length === 0) inspection.see(row);
      return row;
    };
  });

  if (!isRecognised) {
    if (!closest) throw new Refusal(400, skipped(true, []));
    inspection.skippedSheets.length = 0;
    inspection.startSheet(closest);
    refuseFaults(closest);
  }
  inspection.finish();
  const questions = inspection.questions();
  if (questions.length > 0) throw new Unanswered(questions);
}

/** Streams the same records again, once `readTable` has ended without questions. */
export function readTableAgain(
  path: string,
  kind: FileKind,
  options: ReadOptions,
  { leftOutRows }: Inspection,
): AsyncGenerator<TableRow> {
  return readSheets(openRows(path, options), kind, options, (header) => {
    if (!isReadable(header)) return undefined;
    const { name } = header.layout.sheet;
    const leftOut = new Set(
      leftOutRows.filter(({ sheet }) => sheet === name).map(({ line }) => line),
    );
    const reader = rowReader(header);
    return (given) => {
      if (leftOut.has(given.line) || reader.isFiller(given)) return undefined;
      const row = reader.rowOf(given);
      reader.checkShape(row);
      return row;
    };
  });
}

const isReadable = ({ layout, missing }: FoundHeader) =>
  !layout.sheet.hidden &&
  missing.length === 0 &&
  [...layout.undecided.values()].every(({ length }) => length > 0);

type ReadRow = (row: SheetRow) => TableRow | undefined;

/** Finds each sheet's header among its first rows, and gives the rest to the function that `start` returns for it. */
async function* readSheets(
  rows: AsyncIterable<SheetRow> | Iterable<SheetRow>,
  kind: FileKind,
  options: ReadOptions,
  start: (header: FoundHeader) => ReadRow | undefined,
): AsyncGenerator<TableRow> {
  let opening: SheetRow[] = [];
  let readRow: ReadRow | undefined;
  function readOpening(): TableRow[] {
    const header = findHeader(kind, opening, options);
    readRow = header && start(header);
    return header?.data.flatMap((row) => readRow?.(row) ?? []) ?? [];
  }

  for await (const row of rows) {
    if (row.sheet !== opening[0]?.sheet) {
      if (opening.length < headerSearchRows) yield* readOpening();
      opening = [];
    }
    if (opening.length === headerSearchRows) {
      const record = readRow?.(row);
      if (record) yield record;
    } else if (opening.push(row) === headerSearchRows) yield* readOpening();
  }
  if (opening.length < headerSearchRows) yield* readOpening();
}

function skipped(isHidden: boolean, lacking: Text[]): Text {
  const why = isHidden
    ? { zh: '它已隐藏', en: 'it is hidden' }
    : {
        zh: `没有识别出${lacking.map(({ zh }) => zh).join('、') || '指定的'}列`,
        en: `no column is recognised as ${lacking.map(({ en }) => en.toLowerCase()).join(', ') || 'a mapped one'}`,
      };
  return { zh: `未导入此工作表：${why.zh}`, en: `The sheet is left out: ${why.en}` };
}

const garbled: Text = {
  zh: '表头是乱码，请用 --encoding utf-8 或 --encoding gbk 指明文件的编码，或另存为 .xlsx',
  en: 'The headers are garbled; pass --encoding utf-8 or --encoding gbk, or save the file as .xlsx',
};

function refuseFaults({ faults, headers, missing }: FoundHeader): void {
  const [fault] = missing.length > 0 && headers.join('').includes('\ufffd') ? [garbled] : faults;
  if (fault) throw new Refusal(400, fault);
}
