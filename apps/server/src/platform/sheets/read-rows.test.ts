import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { sheetLimits } from './limits.ts';
import { readRows } from './read-rows.ts';
import { sampleFile, workbookOf } from './sample-files.ts';

const read = (content: string | Uint8Array, limits = {}) =>
  Array.fromAsync(readRows(sampleFile(content), { limits: { ...sheetLimits, ...limits } }));

test('numbers lines as an editor does, past blank lines and line breaks in quotes', async () => {
  const rows = await read('a,b\r\n\r\n"one\r\ntwo",1\r\n,\r\nx,2');
  expect(rows.map((row) => row.line)).toEqual([1, 3, 6]);
});

test('keeps the empty cells of a tab-separated file', async () => {
  const rows = await read('a\tb\tc\n\t\t3\n"1"\t\t3\n1\t\t\n');
  expect(rows.map((row) => row.cells.join('|'))).toEqual(['a|b|c', '||3', '1||3', '1||']);
});

test('reads a file much longer than the sample that its delimiter is chosen by', async () => {
  const rows = await read('"杭州;西湖";"示例"\n'.repeat(12_000));
  expect(new Set(rows.map((row) => row.cells.join('|')))).toEqual(new Set(['杭州;西湖|示例']));
  expect(rows.at(-1)?.line).toBe(12_000);
});

test('gives a workbook’s cells as Excel shows them', async () => {
  const rich = { richText: [{ text: '西' }, { text: '湖' }] };
  const cells = [
    0.1 + 0.2,
    1.2345e26,
    null,
    rich,
    { formula: '1+1', result: 2 },
    { formula: 'A1' },
  ];
  const [row] = await read(await workbookOf({ 订单: [cells] }));
  expect(row?.cells).toEqual(['0.3', '1.2345e+26', '', '西湖', '2', '#FORMULA!']);
  expect(row?.sheet.name).toBe('订单');
});

test.each([
  ['an empty file', '', /is empty/],
  ['a file of blank rows', '\ufeff\n,,\n', /is empty/],
  ['a PDF', '%PDF-1.7\n', /not a table/],
  ['a RAR archive', 'Rar!\x1a\x07', /ordinary zip/],
  ['a single-file web page', 'MIME-Version: 1.0\n', /kind of spreadsheet/],
  ['a file cut off inside quotes', 'a,b\n1,2\n3,"fo', /line 3 is never closed/],
  ['a row without end', `a,b\n1,${'x'.repeat(70_000)}`, /Line 2 is over the limit of 64 kB/],
])('refuses %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('refuses a workbook that is cut off, or damaged inside', async () => {
  const rows = Array.from({ length: 2000 }, (_, index) => [index, index * 7]);
  const bytes = await workbookOf({ 订单: rows });
  await expect(read(bytes.slice(0, -200))).rejects.toThrow(/cut off or damaged/);
  const sheetAt = Buffer.from(bytes).indexOf('xl/worksheets/sheet1.xml');
  await expect(read(bytes.fill(255, sheetAt + 500, sheetAt + 900))).rejects.toThrow(/damaged/);
});

test('refuses a file past a limit, and names the limit', async () => {
  await expect(read('a\nb\nc', { rows: 2 })).rejects.toThrow(/limit of 2 rows/);
  await expect(read('a\nb\nc', { fileBytes: 4 })).rejects.toThrow(/limit of 1 MB/);
  const workbook = await workbookOf({ 订单: [['a']] });
  await expect(read(workbook, { unpackedBytes: 100 })).rejects.toThrow(/unpacks to more/);
  await expect(read(workbook, { sharedTextBytes: 10 })).rejects.toThrow(/unpacks to more/);
  await expect(read(workbook, { styleBytes: 10 })).rejects.toThrow(/unpacks to more/);
  const merged = await workbookOf({ 订单: [['a']] }, { merged: ['A1:A2', 'B1:B2'] });
  await expect(read(merged, { mergedRanges: 1 })).rejects.toThrow(/limit of 1 merged/);
});

test('refuses a path that is no file', async () => {
  await expect(readRows(`${sampleFile('')}-absent`).next()).rejects.toThrow(/no such file/);
  await expect(readRows(tmpdir()).next()).rejects.toThrow(/not a regular file/);
});
