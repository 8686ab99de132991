// The program that xls.ts starts for each file. Import only its types.
import { appendFileSync, readFileSync } from 'node:fs';
import type { CellObject } from '@e965/xlsx';
import type { Encoding } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { Refusal } from '../refusal.ts';
import { cellText } from './cell-text.ts';
import { faults, NotATable } from './faults.ts';
import { megabyte, type SheetLimits } from './limits.ts';
import type { MergedRange } from './merged-cells.ts';
import type { Sheet, SheetRow } from './sheet-row.ts';
import { parseBinary, parseMarkup } from './xls-parse.ts';

export interface XlsTask {
  path: string;
  form: 'xls' | 'markup';
  /** The file to write, with one `XlsLine` of JSON on each line. */
  output: string;
  limits: SheetLimits;
  decimalComma: boolean;
  encoding: Encoding | undefined;
}

/** Each sheet is followed by its rows. */
export type XlsLine = { sheet: Sheet; ranges: MergedRange[] } | Pick<SheetRow, 'line' | 'cells'>;

/** What the program prints. */
export interface XlsOutcome {
  refusal?: Text;
  isNotATable?: boolean;
}

const errorTexts: Record<string, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};

const valueOf = (cell: CellObject | undefined) =>
  cell?.t === 'e' ? (errorTexts[String(cell.v)] ?? '#VALUE!') : cell?.v;

async function* linesOf(task: XlsTask): AsyncGenerator<XlsLine> {
  const { path, form, limits, decimalComma, encoding } = task;
  const sheets = await (form === 'xls'
    ? parseBinary(readFileSync(path))
    : parseMarkup(readFileSync(path), encoding));
  let cellCount = 0;
  let rangeCount = 0;
  for (const { sheet, ranges, rows } of sheets) {
    rangeCount += ranges.length;
    if (rangeCount > limits.mergedRanges) throw faults.tooManyMerges(limits.mergedRanges);
    yield { sheet, ranges };
    const book = { serialEpoch: sheet.serialEpoch, decimalComma, isUncalculated: false };
    for (const [index, row] of Object.entries(rows)) {
      const line = Number(index) + 1;
      cellCount += row.length;
      if (cellCount > limits.xlsCells) throw faults.tooManyCells(limits.xlsCells);
      const cells = Array.from(row, (cell) => cellText(valueOf(cell), cell?.z, book));
      if (cells.join('').length > limits.rowBytes) throw faults.tooMuchText(line, limits.rowBytes);
      yield { line, cells };
    }
  }
}

async function convert(task: XlsTask): Promise<XlsOutcome> {
  const { unpackedBytes } = task.limits;
  let pending = '';
  let written = 0;
  try {
    for await (const line of linesOf(task)) {
      pending += `${JSON.stringify(line)}\n`;
      if (pending.length < megabyte) continue;
      // A small workbook can repeat one long text in every cell.
      written += Buffer.byteLength(pending);
      if (written > unpackedBytes) throw faults.unpacksTooLarge(unpackedBytes);
      appendFileSync(task.output, pending);
      pending = '';
    }
    appendFileSync(task.output, pending);
    return {};
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.text, isNotATable: error instanceof NotATable };
  }
}

// SheetJS prints a line for each record that it does not know, which would overflow the parent's buffer.
Object.assign(console, { log() {}, error() {} });
process.stdout.write(JSON.stringify(await convert(JSON.parse(process.argv[2] ?? ''))));
