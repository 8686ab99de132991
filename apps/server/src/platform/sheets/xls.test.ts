import { CFB, type CellObject, utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { megabyte, sheetLimits, type SheetLimits } from './limits.ts';
import { readRows } from './read-rows.ts';
import { sampleFile, toGbk } from './sample-files.ts';
import { serialEpochs } from './sheet-row.ts';

const read = (
  content: string | Uint8Array,
  { decimalComma = false, ...limits }: Partial<SheetLimits> & { decimalComma?: boolean } = {},
) =>
  Array.fromAsync(
    readRows(sampleFile(content), { decimalComma, limits: { ...sheetLimits, ...limits } }),
  );
const cellsOf = async (content: string | Uint8Array) =>
  (await read(content)).map((row) => row.cells);

const number = (v: number, z: string): CellObject => ({ t: 'n', v, z });

function workbook(bookType: 'biff8' | 'xlml'): Buffer {
  const orders = utils.aoa_to_sheet([
    ['金额', null, '西湖'],
    [],
    [
      0.1 + 0.2,
      number(123, '000000'),
      { t: 'e', v: 7 },
      number(1.5, '[h]:mm:ss'),
      '007',
      1.2345e26,
    ],
  ]);
  orders['!merges'] = [utils.decode_range('A1:B1')];
  const book = utils.book_new();
  utils.book_append_sheet(book, orders, '订单');
  utils.book_append_sheet(book, utils.aoa_to_sheet([[number(43_834.25, 'm/d/yy h:mm')]]), '底稿');
  book.Workbook = { WBProps: { date1904: true }, Sheets: [{ Hidden: 0 }, { Hidden: 1 }] };
  return write(book, { type: 'buffer', bookType });
}

function containerOf(stream: string, content: Uint8Array = Buffer.from('content')): Buffer {
  const container: unknown = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, stream, content);
  return CFB.write(container, { type: 'buffer' });
}

const records = (): Buffer =>
  Buffer.from(CFB.find(CFB.read(workbook('biff8'), { type: 'buffer' }), '/Workbook').content);

test.each(['biff8', 'xlml'] as const)('reads a workbook in %s as it does xlsx', async (form) => {
  expect(await read(workbook(form), { decimalComma: true })).toMatchObject([
    {
      sheet: { name: '订单', hidden: false, delimiter: null },
      line: 1,
      cells: ['金额', '', '西湖'],
      merges: { 0: { top: 1, bottom: 1, left: 0, text: '金额' }, 1: { left: 0, text: '' } },
    },
    { line: 3, cells: ['0,3', '000123', '#DIV/0!', '36:00:00', '007', '1,2345e+26'] },
    { sheet: { name: '底稿', hidden: true, serialEpoch: serialEpochs[1904] }, cells: ['43834,25'] },
  ]);
});

test('knows a Chinese built-in time format by its id', async () => {
  const book = utils.book_new(utils.aoa_to_sheet([[number(0.75, 'h:mm')]]));
  const bytes: Buffer = write(book, { type: 'buffer', bookType: 'biff8' });
  // This style record names format 20, which is h:mm.
  const style = bytes.indexOf(Buffer.from('e000140000001400', 'hex'));
  expect(style).toBeGreaterThan(0);
  bytes[style + 6] = 32;
  expect(await cellsOf(bytes)).toEqual([['18:00:00']]);
});

test('reads SpreadsheetML as programs other than Excel write it', async () => {
  const xml = `<?xml version='1.0' encoding='GBK'?><Workbook><Worksheet ss:Name='订单'><Table><Row>
    <Cell ss:MergeAcross="1"/>
    <Cell><Data ss:Type = 'String'><![CDATA[<西湖> & A]]></Data></Cell>
    <Cell><Data ss:Type="Number"></Data></Cell>
    <Cell ss:Formula="=1+1"/>
    <Cell><ss:Data ss:Type="String">一<Font>号</Font>站</ss:Data></Cell>
    <Cell><Data ss:Type="DateTime">03/04/2026</Data></Cell>
    <Cell ss:Index="9"><Data ss:Type="DateTime">2024-01-05T06:00:00.000</Data></Cell>
    </Row></Table></Worksheet></Workbook>`;
  expect(await cellsOf(toGbk(xml))).toEqual([
    ['', '', '<西湖> & A', '', '#FORMULA!', '一号站', '03/04/2026', '', '45296.25'],
  ]);
});

const texts = ['示例一号站', '123456789012345678901234567', '007', '03/04/2026', '1.50', 'TRUE'];
const table = `<table><tr>${texts.map((text) => `<td>${text}</td>`).join('')}</tr></table>`;

test.each([
  ['UTF-8', table],
  ['GBK', toGbk(table)],
  ['GBK that says so', toGbk(`<html><meta charset="gb2312">${table}</html>`)],
  ['GBK that says UTF-8', toGbk(`<meta charset="utf-8">${table}`)],
  ['UTF-8 that says GBK', `\r\n<?xml version="1.0"?><html><meta charset="gbk">${table}</html>`],
  ['UTF-16', Buffer.from(`\ufeff${table}`, 'utf16le')],
])('a web page in %s keeps its text as it is', async (_, page) => {
  expect(await read(page)).toMatchObject([{ sheet: { name: null }, line: 1, cells: texts }]);
});

test('reads a careless web page with several tables as a browser shows it', async () => {
  const rows = await read(`<style>td { a: b; }</style><h1>单位：分</h1><!-- <table> -->
    <TABLE><thead><TH ROWSPAN=2>&#31449;<TH COLSPAN='2'>金额</thead>
    <tr><td><font>电费<td>A&amp;lt;B&nbsp;
    <tr><form><td title="a>b">2026-01-05 <b>08:03</b></td><td></td><td><p>一</p><p>二</p></td></form>
    <tr><td><table><tr><td>内</td></tr></table></td><td>后</td></tr></TABLE>
    <script>'<table>'</script><table><tr><td>末</td></tr></table>`);
  expect(rows.map(({ sheet, line, cells }) => [sheet.name, line, ...cells])).toEqual([
    ['Sheet1', 1, '单位：分'],
    ['Sheet1', 2, '站', '金额'],
    ['Sheet1', 3, '', '电费', 'A&lt;B'],
    ['Sheet1', 4, '2026-01-05 08:03', '', '一\n二'],
    ['Sheet1', 5, '', '后'],
    ['Sheet2', 1, '内'],
    ['Sheet3', 1, '末'],
  ]);
  expect(rows[1]?.merges).toEqual({
    0: { top: 2, bottom: 3, left: 0, text: '站' },
    1: { top: 2, bottom: 2, left: 1, text: '金额' },
    2: { top: 2, bottom: 2, left: 1, text: '' },
  });
});

test('keeps the lines and merges of a long web page', async () => {
  const lines = Array.from({ length: 700 }, (_, at) => ({ line: at + 1, top: at - (at % 7) + 1 }));
  const html = lines.map(
    ({ line, top }) =>
      `<tr>${line === top ? `<td rowspan=7>站${top}</td>` : ''}<td>${line}</td></tr>`,
  );
  const rows = await read(`<table>${html.join('')}</table>`);
  expect(rows.map((row) => [row.line, row.merges?.[0]?.text, row.cells[1]])).toEqual(
    lines.map(({ line, top }) => [line, `站${top}`, String(line)]),
  );
});

function encrypted() {
  const bytes = records();
  const afterFirst = 4 + bytes.readUInt16LE(2);
  const filePass = Buffer.from('2f000600000012345678', 'hex');
  return containerOf(
    'Workbook',
    Buffer.concat([bytes.subarray(0, afterFirst), filePass, bytes.subarray(afterFirst)]),
  );
}

test.each([
  ['a password-protected .xlsx', () => containerOf('EncryptedPackage'), /password/],
  ['a password-protected .xls', encrypted, /password/],
  ['a Word document', () => containerOf('WordDocument'), /not a table/],
  ['an .xls that is cut off', () => workbook('biff8').subarray(0, -1200), /cut off or damaged/],
  [
    'an .xls whose last sheet has no end',
    () => containerOf('Workbook', records().subarray(0, -4)),
    /damaged/,
  ],
  ['SpreadsheetML that is cut off', () => workbook('xlml').subarray(0, -30), /cut off/],
  ['a web page without a table', () => '<html><body>请先登录</body></html>', /no table/],
  ['a web page that is cut off', () => `${table}<table><tr><td>35.7`, /cut off/],
  ['Excel’s frameset', () => '<html><frameset><frame src="a.files/sheet001.htm">', /folder beside/],
])('refuses %s', async (_, content, message) => {
  await expect(read(content())).rejects.toThrow(message);
});

test.each([
  [{ xlsBytes: 10 }, /web page is over the limit of 1 MB/],
  [{ xlsCells: 5 }, /limit of 5 cells/],
  [{ rowBytes: 20 }, /limit of 20 characters/],
  [{ xlsSeconds: 0.001 }, /limit of 0.001 seconds/],
])('refuses a file past the limit %o', async (limits, message) => {
  await expect(read(table, limits)).rejects.toThrow(message);
});

test('refuses a file that needs more memory than the limit', async () => {
  const page = `<table>${'<tr><td>1</td></tr>'.repeat(1_000_000)}</table>`;
  await expect(read(page, { xlsMemoryBytes: 48 * megabyte })).rejects.toThrow(/out of memory/);
});
