import { zip } from '@cj-tech-master/excelts/archive';
import { expect, test } from 'vitest';
import { readRows } from './read-rows.ts';
import { sampleFile } from './sample-files.ts';
import { serialEpochs } from './sheet-row.ts';

/** Written by hand, as programs other than Excel write them. */
async function read(
  cells: string,
  { shared = '', book = '', state = 'visible', prefix = '', part = 'sheet1.xml' } = {},
) {
  const xml = (root: string, body: string) =>
    `<${root} xmlns${prefix && `:${prefix}`}="http://schemas.openxmlformats.org/spreadsheetml/2006/main">${body}</${root}>`.replaceAll(
      /<\/?/g,
      prefix ? `$&${prefix}:` : '$&',
    );
  const parts = {
    'xl/workbook.xml': xml(
      'workbook',
      `${book}<sheets><sheet name="订单" sheetId="1" state="${state}" r:id="r1"/></sheets>`,
    ),
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Target="/xl/worksheets/${part}"/></Relationships>`,
    'xl/sharedStrings.xml': xml('sst', `<si>${shared}</si>`),
    [`xl/worksheets/${part}`]: xml('worksheet', `<sheetData><row>${cells}</row></sheetData>`),
    'xl/styles.xml': xml(
      'styleSheet',
      '<numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts><cellXfs><xf numFmtId="0" fontId="0"/><xf numFmtId="164"/><xf numFmtId="22"/><xf numFmtId="20"/><xf numFmtId="46"/><xf numFmtId="32"/></cellXfs>',
    ),
  };
  const archive = zip();
  for (const [name, text] of Object.entries(parts)) archive.add(name, Buffer.from(text));
  const [row] = await Array.fromAsync(readRows(sampleFile(await archive.bytes())));
  return row;
}

const phonetic = '<rPh sb="0" eb="2"><t>xī hú</t></rPh>';

test.each([
  '<r><t>西</t></r>\n  <r><rPr><b/></rPr><t>湖</t>\n</r>',
  `<t>西湖</t>${phonetic}`,
  `<r><t>西</t></r><r><t>湖</t></r>${phonetic}`,
  '<t><![CDATA[西湖]]></t>',
])('reads the text %j, inline or shared, with or without a prefix', async (text) => {
  const cells = `<c t="inlineStr"><is>${text}</is></c><c t="s"><v>0</v></c>`;
  for (const prefix of text.includes('CDATA') ? [''] : ['', 'x']) {
    expect((await read(cells, { shared: text, prefix }))?.cells).toEqual(['西湖', '西湖']);
  }
});

test.each([
  ['<c><f>1-1</f><v>0</v></c>', '0'],
  ['<c><f t="shared" si="0"/><v>2.5</v></c>', '2.5'],
  ['<c><f>B1</f><v/></c>', '#FORMULA!'],
  ['<c t="str"><f>""</f><v/></c>', ''],
  ['<c t="s"><f>B1</f><v>0</v></c>', '西湖'],
  ['<c t="b"><f>B1</f><v>1</v></c>', 'true'],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c t="e"><v>#N/A</v></c>', '#N/A'],
  ['<c><v/></c>', ''],
  ['<c t="d"><v>2024-01-05T08:03:00</v></c>', '2024-01-05T08:03:00'],
  ['<c s="2"><v>45296.25</v></c>', '45296.25'],
  ['<c s="3"><v>0.335416666666667</v></c>', '8:03:00'],
  ['<c s="3"><v>45296.25</v></c>', '45296.25'],
  ['<c s="4"><f>B1</f><v>1.5</v></c>', '36:00:00'],
  ['<c s="5"><v>0.75</v></c>', '18:00:00'],
  ['<c s="1"><v>123</v></c>', '000123'],
  ['<c s="1"><v>1.5</v></c>', '1.5'],
  ['<c><v>999999999999999</v></c>', '999999999999999'],
  ['<c s="3"><v>0.335416666666667</v></c>', '8:03:00'],
  ['<c s="3"><v>45296.25</v></c>', '45296.25'],
  ['<c s="4"><f>B1</f><v>1.5</v></c>', '36:00:00'],
  ['<c s="5"><v>0.75</v></c>', '18:00:00'],
  ['<c s="1"><v>1234567890123456</v></c>', '1.23456789012346e+15'],
])('reads %s as %j', async (cell, text) => {
  const row = await read(`${cell}<c r="C1"><v>7</v></c>`, { shared: '<t>西湖</t>' });
  expect(row?.cells).toEqual([text, '', '7']);
});

test('a result of 0 is no result in a workbook that asks to be calculated', async () => {
  const row = await read('<c><f>B1</f><v>0</v></c>', { book: '<calcPr fullCalcOnLoad="1"/>' });
  expect(row?.cells).toEqual(['#FORMULA!']);
});

test('knows a hidden sheet and the 1904 calendar, however they are written', async () => {
  const book = '<workbookPr date1904="true"/>';
  expect(await read('<c s="2"><v>43834.25</v></c>', { book, state: 'hidden' })).toMatchObject({
    sheet: { name: '订单', hidden: true, serialEpoch: serialEpochs[1904] },
    line: 1,
    cells: ['43834.25'],
  });
});

test('refuses a workbook with a sheet that would be passed over', async () => {
  await expect(read('<c><v>1</v></c>', { part: 'sheet.xml' })).rejects.toThrow(/unusually/);
});
