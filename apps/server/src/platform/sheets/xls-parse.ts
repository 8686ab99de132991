import { isUtf8 } from 'node:buffer';
import {
  CFB,
  type CellObject,
  read,
  set_cptable,
  SSF,
  type WorkBook,
  type WorkSheet,
} from '@e965/xlsx';
import type { Encoding } from '@evcs/contract/import-options';
import { attempt } from 'es-toolkit/util';
import { chineseTimeFormats } from './cell-text.ts';
import { faults } from './faults.ts';
import { markedEncoding } from './file-form.ts';
import type { MergedRange } from './merged-cells.ts';
import { serialEpochs, type Sheet } from './sheet-row.ts';
import { tidySpreadsheetMl } from './spreadsheet-ml.ts';

interface Grid {
  /** By row and column, both counted from 0. Empty rows and cells are gaps. */
  rows: (CellObject | undefined)[][];
  ranges: MergedRange[];
}

type ParsedSheet = Grid & { sheet: Sheet };

const gbkCodePage = 936;

function readBook(bytes: Buffer): WorkBook {
  try {
    return read(bytes, {
      type: 'buffer',
      dense: true,
      // Without this, SheetJS guesses numbers and dates in a web page's text.
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellFormula: false,
      // For an Excel 95 workbook that does not state its own.
      codepage: gbkCodePage,
    });
  } catch (error) {
    throw /password|encrypt/i.test(String(error))
      ? faults.passwordProtected()
      : faults.damagedWorkbook();
  }
}

function gridOf(worksheet: WorkSheet | undefined, rowsAbove = 0): Grid {
  // SheetJS lists a sheet that is cut off, but leaves out its content.
  if (!worksheet) throw faults.damagedWorkbook();
  return {
    rows: worksheet['!data'] ?? [],
    ranges: (worksheet['!merges'] ?? []).map(({ s, e }) => ({
      top: rowsAbove + s.r + 1,
      bottom: rowsAbove + e.r + 1,
      left: s.c,
      right: e.c,
    })),
  };
}

function sheetsOf(book: WorkBook, isEncodingStated: boolean): ParsedSheet[] {
  const { SheetNames: names, Workbook: settings } = book;
  if (names.length === 0) throw faults.damagedWorkbook();
  // SheetJS keeps only the last of two sheets with one name.
  if (new Set(names).size < names.length) throw faults.oddWorkbook();
  return names.map((name) => ({
    ...gridOf(book.Sheets[name]),
    sheet: {
      name,
      hidden: Boolean(settings?.Sheets?.find((sheet) => sheet.name === name)?.Hidden),
      delimiter: null,
      isEncodingStated,
      serialEpoch: serialEpochs[settings?.WBProps?.date1904 ? 1904 : 1900],
    },
  }));
}

/** Parses a true .xls workbook. */
export async function parseBinary(bytes: Buffer): Promise<ParsedSheet[]> {
  const [error, container] = attempt((): unknown => CFB.read(bytes, { type: 'buffer' }));
  if (error) throw faults.damagedWorkbook();
  const has = (...streams: string[]) => streams.some((stream) => CFB.find(container, stream));
  if (has('/EncryptedPackage')) throw faults.passwordProtected();
  if (!has('/Workbook', '/Book')) throw faults.document();

  set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'));
  for (const [id, format] of Object.entries(chineseTimeFormats)) SSF.load(format, Number(id));
  return sheetsOf(readBook(bytes), true);
}

/** Parses a SpreadsheetML workbook or a web page, each of whose tables becomes a sheet. */
export async function parseMarkup(
  bytes: Buffer,
  encoding: Encoding | undefined,
): Promise<Iterable<ParsedSheet>> {
  const { text, isEncodingStated } = decode(bytes, encoding);
  const workbook = tidySpreadsheetMl(text);
  if (workbook) return sheetsOf(readBook(Buffer.from(workbook)), isEncodingStated);

  const tables = (await import('./web-page.ts')).tablesOf(text);
  return tables.values().map((pieces, index) => {
    const table: Grid = { rows: [], ranges: [] };
    for (const { html, rowsAbove } of pieces) {
      const [worksheet] = Object.values(readBook(Buffer.from(html)).Sheets);
      const { rows, ranges } = gridOf(worksheet, rowsAbove);
      for (const [at, row] of Object.entries(rows)) table.rows[rowsAbove + Number(at)] = row;
      for (const range of ranges) table.ranges.push(range);
    }
    const name = tables.length > 1 ? `Sheet${index + 1}` : null;
    const serialEpoch = serialEpochs[1900];
    return {
      ...table,
      sheet: { name, hidden: false, delimiter: null, isEncodingStated, serialEpoch },
    };
  });
}

/** An export's template often declares one encoding while its program writes another, so the bytes come first. */
function decode(bytes: Buffer, chosen: Encoding | undefined) {
  const known = markedEncoding(bytes) ?? chosen ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (known) return { text: new TextDecoder(known).decode(bytes), isEncodingStated: true };

  const label = /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, 4096));
  const [, declared] = attempt(() => new TextDecoder(label?.[1]));
  if (declared && !/^(utf|gb)/.test(declared.encoding))
    return { text: declared.decode(bytes), isEncodingStated: true };
  const [, gbk] = attempt(() => new TextDecoder('gb18030', { fatal: true }).decode(bytes));
  const isGbkDeclared = declared?.encoding.startsWith('gb') ?? false;
  return {
    text: gbk ?? new TextDecoder(isGbkDeclared ? 'gb18030' : 'utf-8').decode(bytes),
    isEncodingStated: isGbkDeclared,
  };
}
