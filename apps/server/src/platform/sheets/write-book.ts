import { Readable } from 'node:stream';
import { Workbook, type Worksheet } from '@cj-tech-master/excelts';
import { sum } from 'es-toolkit/math';
import type { Cell, CellKind } from '../export/sheet.ts';
import { looks, toValue } from './write-xlsx.ts';

/** One sheet of a workbook that is meant to be read and printed as it is. */
export interface Chapter {
  name: string;
  heading: string;
  subheading: string;
  /** Paragraphs above the table, and in smaller type below it. */
  lead?: string[];
  notes?: string[];
  columns: { header: string; kind: CellKind }[];
  /** A cell may have a kind of its own, in place of its column's. */
  rows: (Cell | { value: Cell; kind: CellKind })[][];
  endsInTotal?: boolean;
}

const ink = { argb: 'FF1F3864' };
const grey = { argb: 'FF595959' };
const line = { style: 'thin', color: { argb: 'FFBFC5D2' } } as const;
const border = { top: line, left: line, bottom: line, right: line };
const fill = (argb: string) => ({ type: 'pattern', pattern: 'solid', fgColor: { argb } }) as const;
const font = { name: '微软雅黑', size: 10 };
const minTableWidth = 96;
const maxColumnWidth = 70;

/** Measures text in widths of a digit. A Chinese character takes two. */
const widthOf = (text: string): number => text.replaceAll(/[^ -~]/g, '00').length;

/** Energy shows in whole kWh, though its cell keeps every digit. */
const formats: Partial<Record<CellKind, string>> = { kwh: '#,##0' };

const unitBelow = (header: string): string => header.replace(/ ?(?=[（(])/, '\n');

function shownWidth(value: Cell | undefined, kind: CellKind): number {
  if (kind === 'text') return widthOf(String(value ?? ''));
  const digits = Math.round(Number(value ?? 0) * (kind === 'percent' ? 100 : 1)).toLocaleString(
    'en',
  );
  return digits.length + (kind === 'count' || kind === 'kwh' ? 1 : 4);
}

function columnWidths({ columns, rows }: Chapter): number[] {
  const widths = columns.map(({ header, kind }, index) => {
    const cells = rows
      .map((row) => row[index])
      .map((cell) => (typeof cell === 'object' ? cell?.value : cell));
    const words = unitBelow(header).split(/\s/).map(widthOf);
    return Math.min(
      Math.max(...words, ...cells.map((cell) => shownWidth(cell, kind))) + 2,
      maxColumnWidth,
    );
  });
  const stretch = Math.max(1, minTableWidth / sum(widths));
  return widths.map((width) => width * stretch);
}

function addChapter(sheet: Worksheet, chapter: Chapter): void {
  const { columns, rows, lead = [], notes = [] } = chapter;
  const widths = columnWidths(chapter);
  const tableWidth = sum(widths);
  sheet.columns = widths.map((width) => ({ width }));

  function addText(
    text: string,
    look: { size: number; bold?: boolean; color?: typeof ink },
    centred = false,
  ) {
    const row = sheet.addRow([text]);
    sheet.mergeCells(row.number, 1, row.number, columns.length);
    const cell = row.getCell(1);
    cell.font = { ...font, ...look };
    cell.alignment = {
      horizontal: centred ? 'center' : 'left',
      vertical: 'middle',
      wrapText: true,
    };
    // A merged cell does not grow with its text.
    row.height = Math.ceil((widthOf(text) * look.size) / 10 / tableWidth) * look.size * 1.6 + 8;
  }

  addText(chapter.heading, { size: 15, bold: true, color: ink }, true);
  addText(chapter.subheading, { size: 10, color: grey }, true);
  for (const paragraph of lead) addText(paragraph, { size: 11 });

  const header = sheet.addRow(columns.map((column) => unitBelow(column.header)));
  header.height = 44;
  header.eachCell((cell) => {
    cell.font = { ...font, bold: true, color: { argb: 'FFFFFFFF' } };
    cell.fill = fill(ink.argb);
    cell.border = border;
    cell.alignment = { horizontal: 'center', vertical: 'middle', wrapText: true };
  });

  for (const [at, cells] of rows.entries()) {
    const isTotal = chapter.endsInTotal === true && at === rows.length - 1;
    const row = sheet.addRow([]);
    row.height = 19;
    for (const [index, given] of cells.entries()) {
      const { value, kind = 'text' } =
        given !== null && typeof given === 'object'
          ? given
          : { value: given, kind: columns[index]?.kind };
      const cell = row.getCell(index + 1);
      cell.value = toValue(value, kind) ?? '—';
      cell.numFmt = formats[kind] ?? looks[kind].numFmt ?? 'General';
      cell.font = { ...font, bold: isTotal };
      cell.border = border;
      cell.alignment = {
        horizontal: kind === 'text' ? 'left' : 'right',
        vertical: 'middle',
        wrapText: kind === 'text',
      };
      row.height = Math.max(row.height, Math.ceil(widthOf(String(value)) / maxColumnWidth) * 16);
      if (isTotal) cell.fill = fill('FFE4EAF6');
    }
  }
  for (const note of notes) addText(note, { size: 9, color: grey });

  const isWide = tableWidth > 1.1 * minTableWidth;
  sheet.views = [
    isWide
      ? { state: 'frozen', xSplit: 1, ySplit: header.number, showGridLines: false }
      : { state: 'normal', showGridLines: false },
  ];
  Object.assign(sheet.pageSetup, {
    paperSize: 9,
    orientation: isWide ? 'landscape' : 'portrait',
    fitToPage: true,
    fitToWidth: 1,
    fitToHeight: 0,
    horizontalCentered: true,
    printTitlesRow: `${header.number}:${header.number}`,
    margins: { left: 0.4, right: 0.4, top: 0.6, bottom: 0.7, header: 0.3, footer: 0.3 },
  });
  sheet.headerFooter.oddFooter = '&C&P / &N';
}

export async function writeBook(chapters: readonly Chapter[]): Promise<Readable> {
  const workbook = new Workbook();
  for (const chapter of chapters) addChapter(workbook.addWorksheet(chapter.name), chapter);
  return Readable.from([Buffer.from(await workbook.xlsx.writeBuffer())], { objectMode: false });
}
