import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Workbook, type CellValue } from '@cj-tech-master/excelts';
import { onTestFinished } from 'vitest';

/** For tests: writes a file that is removed when the test ends. */
export function sampleFile(content: string | Uint8Array): string {
  const directory = mkdtempSync(join(tmpdir(), 'evcs-sheet-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, 'sample');
  writeFileSync(path, content);
  return path;
}

/** For tests: the bytes of an xlsx file with these sheets. */
export async function workbookOf(
  sheets: Record<string, CellValue[][]>,
  { date1904 = false, hidden = '' } = {},
): Promise<Uint8Array> {
  const workbook = new Workbook();
  workbook.properties.date1904 = date1904;
  for (const [name, rows] of Object.entries(sheets)) {
    workbook.addWorksheet(name, { state: name === hidden ? 'hidden' : 'visible' }).addRows(rows);
  }
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

/** For tests: Node decodes GBK but cannot encode it, so this inverts the decoder. */
export function toGbk(text: string): Uint8Array {
  const decoder = new TextDecoder('gbk');
  const bytes = new Map<string, number[]>();
  for (let lead = 0xa1; lead <= 0xf7; lead++) {
    for (let trail = 0xa1; trail <= 0xfe; trail++) {
      bytes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
    }
  }
  return Uint8Array.from(text.split('').flatMap((char) => bytes.get(char) ?? [char.charCodeAt(0)]));
}
