import type { Text } from '@evcs/domain/text';
import { Refusal } from '../../../platform/refusal.ts';
import { readRows } from '../../../platform/sheets/read-rows.ts';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { checkOptions } from '../check-options.ts';
import type { FileKind } from '../columns/field.ts';
import { findHeader, type FoundHeader, headerSearchRows } from '../columns/find-header.ts';
import type { Column } from '../columns/recognise-columns.ts';
import type { ReadOptions } from '../options.ts';
import type { Problem } from '../problem.ts';
import { markWatcher } from './decimal-marks.ts';
import { rowReader } from './row-reader.ts';
import type { TableRow } from './table-row.ts';

export interface TableListener {
  onColumns?(columns: Column[]): void;
  onSkippedSheet?(problem: Problem): void;
}

/** Streams the data rows of every sheet whose header gives what this kind of file needs. */
export async function* readTable(
  path: string,
  kind: FileKind,
  options: ReadOptions,
  listener: TableListener = {},
): AsyncGenerator<TableRow> {
  checkOptions(kind, options);
  let readRow: ReturnType<typeof rowReader> | undefined;
  let closest: FoundHeader | undefined;
  let isRecognised = false;
  const marks = options.decimalMark ? undefined : markWatcher(kind);

  const rows = readRows(path, {
    decimalComma: options.decimalMark === 'comma',
    encoding: options.encoding,
  });
  for await (const item of withSheetOpenings(rows)) {
    if (!Array.isArray(item)) {
      const row = readRow?.(item);
      if (row) yield row;
      continue;
    }
    readRow = undefined;
    const header = findHeader(kind, item, options);
    if (!header) continue;
    const { sheet, line } = header.row;
    if (sheet.hidden || header.missing.length > 0) {
      if (!sheet.hidden && header.score > (closest?.score ?? -1)) closest = header;
      const cause = skipped(sheet.hidden ? [hidden] : header.missing);
      listener.onSkippedSheet?.({ sheet: sheet.name, line, cause });
      continue;
    }
    if (header.doubts.length > 0) throw refuseHeader(header);
    isRecognised = true;
    listener.onColumns?.(header.columns);
    readRow = rowReader(kind, header, options, (row) => marks?.see(row));
    yield* item
      .slice(header.dataIndex)
      .map(readRow)
      .filter((row) => row !== undefined);
  }
  if (!isRecognised) throw closest ? refuseHeader(closest) : new Refusal(400, skipped([hidden]));
  marks?.finish();
}

/** Gives each sheet's first rows together, to find the header in, and the rest one by one. */
async function* withSheetOpenings(
  rows: AsyncIterable<SheetRow>,
): AsyncGenerator<SheetRow[] | SheetRow> {
  let opening: SheetRow[] = [];
  for await (const row of rows) {
    if (row.sheet !== opening[0]?.sheet) {
      if (opening.length < headerSearchRows) yield opening;
      opening = [];
    }
    if (opening.length === headerSearchRows) yield row;
    else if (opening.push(row) === headerSearchRows) yield opening;
  }
  if (opening.length < headerSearchRows) yield opening;
}

const hidden: Text = { zh: '工作表已隐藏', en: 'It is hidden' };

const garbled: Text = {
  zh: '表头是乱码，请用 --encoding utf-8 或 --encoding gbk 指明文件的编码，或另存为 .xlsx',
  en: 'The headers are garbled; pass --encoding utf-8 or --encoding gbk, or save the file as .xlsx',
};

const joined = (reasons: Text[]): Text => ({
  zh: reasons.map((reason) => reason.zh).join('。'),
  en: reasons.map((reason) => reason.en).join('. '),
});

const skipped = (reasons: Text[]) =>
  joined([{ zh: '未导入此工作表', en: 'The sheet is left out' }, ...reasons]);

function refuseHeader({ row, missing, doubts }: FoundHeader): Refusal {
  const headers = row.cells
    .filter(Boolean)
    .join(', ')
    .replaceAll(/\p{Cc}/gu, ' ')
    .slice(0, 600);
  const { name } = row.sheet;
  const seen = {
    zh: `${name ? `工作表“${name}”` : ''}第 ${row.line} 行的表头为：${headers}`,
    en: `The headers on line ${row.line}${name ? ` of sheet "${name}"` : ''} are: ${headers}`,
  };
  return new Refusal(
    400,
    joined([...(headers.includes('\ufffd') ? [garbled] : missing), ...doubts, seen]),
  );
}
