import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CellValue, Workbook } from '@cj-tech-master/excelts';
import iconv from 'iconv-lite';
import { onTestFinished } from 'vitest';

/** For tests: writes a file that is removed when the test ends. */
export function sampleFile(content: string | Uint8Array): string {
  const directory = mkdtempSync(join(tmpdir(), 'evcs-sheet-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, 'sample');
  writeFileSync(path, content);
  return path;
}

/** For tests: the bytes of an xlsx file with these sheets. `merged` ranges are the last sheet's. */
export async function workbookOf(
  sheets: Record<string, CellValue[][]>,
  {
    date1904 = false,
    hidden = '',
    merged = [],
  }: { date1904?: boolean; hidden?: string; merged?: string[] } = {},
): Promise<Uint8Array> {
  const workbook = new Workbook();
  workbook.properties.date1904 = date1904;
  for (const [name, rows] of Object.entries(sheets)) {
    workbook.addWorksheet(name, { state: name === hidden ? 'hidden' : 'visible' }).addRows(rows);
  }
  for (const range of merged) workbook.worksheets.at(-1)?.mergeCells(range);
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

export const toGbk = (text: string): Uint8Array => iconv.encode(text, 'gbk');
