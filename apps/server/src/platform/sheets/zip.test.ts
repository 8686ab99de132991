import { zip } from '@cj-tech-master/excelts/archive';
import { expect, test } from 'vitest';
import { sheetLimits } from './limits.ts';
import { readRows } from './read-rows.ts';
import { sampleFile, toGbk, workbookOf } from './sample-files.ts';

/** Like Windows' own zip, it writes names in GBK and does not say so. */
async function zipOf(members: Record<string, string | Uint8Array>, encode = toGbk) {
  const encoding = { encode, decode: String, useUtf8Flag: false, useUnicodeExtraFields: false };
  const archive = zip({ level: 0, encoding });
  for (const [name, content] of Object.entries(members)) archive.add(name, Buffer.from(content));
  return Buffer.from(await archive.bytes());
}

async function read(bytes: Uint8Array, limits = {}) {
  const skipped: Record<string, string> = {};
  const rows = await Array.fromAsync(
    readRows(sampleFile(bytes), {
      limits: { ...sheetLimits, ...limits },
      onSkipped: (name, cause) => void (skipped[name] = cause.en),
    }),
  );
  return { rows, skipped };
}

test('reads every table in a zip, and names each other file', async () => {
  const { rows, skipped } = await read(
    await zipOf({
      '一月.csv': toGbk('站点,电量\n西湖,1\n'),
      '二月.xlsx': await workbookOf({ 明细: [['西湖', 2]] }),
      '旧/': '',
      '旧/三月.xls': '<table><tr><td>西湖</td><td>3</td></tr></table>',
      '__MACOSX/._一月.csv': '\0\u0005',
      '.DS_Store': '\0',
      '~$二月.xlsx': '\0',
      '盖章.pdf': '%PDF-1.7',
      '照片.bmp': 'BM\0\0',
      '说明.docx': await zipOf({ '[Content_Types].xml': '<Types/>' }),
      '四月.csv': '',
    }),
  );
  expect(rows.map(({ sheet, line, cells }) => [sheet.name, line, ...cells])).toEqual([
    ['一月.csv', 1, '站点', '电量'],
    ['一月.csv', 2, '西湖', '1'],
    ['二月.xlsx / 明细', 1, '西湖', '2'],
    ['旧/三月.xls', 1, '西湖', '3'],
  ]);
  expect(rows[0]?.sheet).toBe(rows[1]?.sheet);
  expect(skipped).toEqual({
    '盖章.pdf': expect.stringContaining('not a table'),
    '照片.bmp': expect.stringContaining('not a table'),
    '说明.docx': expect.stringContaining('not a table'),
    '四月.csv': 'The file is empty',
  });
});

test('reads names in UTF-8 that are not marked as such, as macOS writes them', async () => {
  const { rows } = await read(await zipOf({ '一月.csv': 'a' }, (name) => Buffer.from(name)));
  expect(rows[0]?.sheet.name).toBe('一月.csv');
});

test('refuses the whole zip for a member that may hold rows and cannot be read', async () => {
  const withMember = async (name: string, content: string | Uint8Array) =>
    read(await zipOf({ 'a.csv': 'a,b', [name]: content }));
  const cut = (await workbookOf({ 明细: [[1]] })).slice(0, -200);
  await expect(withMember('b.xlsx', cut)).rejects.toThrow(/"b.xlsx" in the zip: .*damaged/);
  await expect(withMember('b.xlsx', '')).rejects.toThrow(/"b.xlsx" in the zip: .*damaged/);
  await expect(withMember('b.csv', '\0\0\0')).rejects.toThrow(/"b.csv" in the zip: .*not a table/);
  await expect(withMember('b.csv', '1,"2')).rejects.toThrow(/"b.csv" in the zip: A quote/);
  await expect(withMember('b.zip', await zipOf({ c: 'c' }))).rejects.toThrow(/inside a zip/);
  await expect(withMember('b.rar', 'Rar!\u001a\u0007')).rejects.toThrow(/inside a zip/);
});

test('refuses a zip that is changed, cut off, locked or without a table', async () => {
  const bytes = await zipOf({ 'a.csv': 'fee\n35.75' });
  await expect(read(bytes.subarray(0, -30))).rejects.toThrow(/cut off or damaged/);
  bytes.write('9', bytes.indexOf('35.75'));
  await expect(read(bytes)).rejects.toThrow(/"a.csv" in the zip: .*damaged/);
  const locked = Buffer.from(await zipOf({ 'a.csv': 'a' }));
  // The lowest bit of the flags in the directory says that an entry is encrypted.
  locked[locked.indexOf('PK\u0001\u0002') + 8] = 1;
  await expect(read(locked)).rejects.toThrow(/password/);
  await expect(read(await zipOf({ 'a.pdf': '%PDF-1.7' }))).rejects.toThrow(/holds no CSV/);
});

test('the members share the limits', async () => {
  const bytes = await zipOf({ 'a.csv': 'a\nb', 'b.csv': 'c\nd' });
  await expect(read(bytes, { members: 1 })).rejects.toThrow(/limit of 1 files/);
  await expect(read(bytes, { rows: 3 })).rejects.toThrow(/limit of 3 rows/);
  await expect(read(bytes, { unpackedBytes: 5 })).rejects.toThrow(/unpacks to more/);
  const workbook = await workbookOf({ 明细: [[1]] });
  await expect(
    read(await zipOf({ 'a.xlsx': workbook }), { unpackedBytes: workbook.length + 1 }),
  ).rejects.toThrow(/"a.xlsx" in the zip: .*unpacks to more/);
});
