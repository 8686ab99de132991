import { describe, expect, test } from 'vitest';
import { sampleFile, toGbk, workbookOf } from '../../platform/sheets/sample-files.ts';
import { orderFile, stationFile } from './kinds.ts';
import type { ReadOptions } from '@evcs/contract/import-options';
import { describeProblem } from './problem.ts';
import { readOrderRow, whyUnbilled } from './rows/order-row.ts';
import { readTable } from './rows/read-table.ts';
import { readStationRow } from './rows/station-row.ts';

type Content = string | Uint8Array;

async function read(kind: typeof orderFile, content: Content, options: ReadOptions = {}) {
  const seen = { rows: [] as unknown[], refused: [] as string[], warned: [] as string[] };
  for await (const row of readTable(sampleFile(content), kind, options)) {
    const record = kind === orderFile ? readOrderRow(row) : readStationRow(row, undefined)?.station;
    if (record) seen.rows.push(record);
    seen.refused.push(...row.problems.map((problem) => describeProblem(problem).en));
    seen.warned.push(...row.warnings.map((problem) => describeProblem(problem).en));
  }
  return seen;
}

const times = ['2024-01-05 08:03', '2024-01-05 09:00'];

describe('a merged cell', () => {
  const orders = [
    ['一月订单'],
    ['订单号', '地市', '充电站', '开始时间', '结束时间', '充电量', '总金额'],
    ['A1', '杭州', '西湖站', ...times, 10, 12],
    ['A2', '杭州', '西湖站', ...times, 11, 13],
    ['小计', '杭州', '', '', '', 21, 25],
    ['A3', '杭州', '湖滨站', ...times, 12, 14],
    ['A4', '宁波', '东湖站', ...times, 13, 15],
  ];
  const stations = [
    ['名称', '地市', '充电桩数量', '充电桩编码'],
    ['一号站', '杭州', 2, 'P1'],
    ['一号站', '杭州', 2, 'P2'],
    ['二号站', '杭州', 1, 'P3'],
  ];
  const merging = (rows: typeof orders, ...merged: string[]) =>
    workbookOf({ 封面: [['示例']], 明细: rows }, { merged });

  test('of text counts in each of its rows', async () => {
    const twin = await read(orderFile, await merging(orders.toSpliced(4, 1)));
    expect(twin.rows).toHaveLength(4);
    expect(await read(orderFile, await merging(orders, 'A1:G1', 'B3:B6', 'C3:C4'))).toEqual(twin);
  });

  test('of energy or money is named in each of its rows', async () => {
    expect(
      (await read(orderFile, await merging(orders.toSpliced(4, 1), 'G3:G4', 'F5:G5'))).refused,
    ).toEqual([
      expect.stringMatching(/line 3, column "总金额": "12" is a merged cell.*unmerge/),
      expect.stringMatching(/line 4, column "总金额": is a merged cell/),
      expect.stringMatching(/line 5, column "充电量": "12" is a merged cell/),
    ]);
  });

  test('of piles may span one station, and no more', async () => {
    expect(
      await read(stationFile, await merging(stations, 'A2:A3', 'B2:B4', 'C2:C3')),
    ).toMatchObject({
      rows: [{ piles: 2 }, { name: '一号站', city: '杭州' }, { name: '二号站', city: '杭州' }],
      refused: [],
    });
    expect(
      (await read(stationFile, await merging(stations, 'A2:A3', 'C2:C4'))).refused,
    ).toHaveLength(3);
  });
});

describe('a text file without a last line break', () => {
  const file = (header: string, ...ends: string[]) =>
    [
      `订单号,开始时间,结束时间,${header}`,
      ...ends.map((end, index) => `A${index},${times.join()},${end}`),
    ].join('\n');
  const many = Array.from({ length: 20 }, () => '10.25');

  test.each([
    ['as many decimals', file('充电量', ...many, '9.58')],
    ['decimals that vary', file('充电量', ...many, '7.5', '12.5')],
    ['a closing quote', file('充电量', ...many, '"12.5"')],
    ['a discount', file('充电量,电费,服务费,总金额', '1,10.08,2.5,10')],
  ])('is whole with %s', async (_, content) => {
    expect(await read(orderFile, content)).toEqual({
      ...(await read(orderFile, `${content}\n`)),
      refused: [],
      warned: [],
    });
  });

  test.each<[Content, RegExp]>([
    [file('充电量', ...many, '12.5'), /line 22, column "充电量": "12.5" .*fewer decimals.*cut off/],
    [file('充电量,电费,服务费,总金额', '1,10.08,2.5,12.5'), /"总金额": "12.5" .*should be 12.58/],
    [file('充电量,总金额,电费,服务费', '9,22.58,10.08,1'), /"服务费": "1" .*should be 12.50/],
    [Buffer.from(file('充电量,备注', '1,西湖')).subarray(0, -1), /within a character/],
    [toGbk(file('充电量,备注', '1,西湖')).subarray(0, -1), /within a character/],
  ])('is refused where a cut is plain: %#', async (content, message) => {
    expect((await read(orderFile, content)).refused).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    [file('充电量', '10.25', '12.5'), /fewer decimals/],
    [file('充电量,总金额', '1,10.25', '1,'), /shorter/],
    [file('充电量,充电站', '1,西湖示例站', '1,西湖'), /"充电站": "西湖" .*shorter/],
  ])('is warned of where a cut is possible: %#', async (content, message) => {
    expect(await read(orderFile, content)).toMatchObject({
      refused: [],
      warned: [expect.stringMatching(message)],
    });
    expect((await read(orderFile, `${content}\n`)).warned).toEqual([]);
  });
});

describe('under English headers', () => {
  const file = (name: string, rowsBefore = 0) =>
    `Name,Remark\n${`S,${'x'.repeat(1000)}\n`.repeat(rowsBefore)}${name},\n`;

  test.each<[string, Content, string]>([
    ['GBK after 300 kB', toGbk(file('西湖站', 300)), '西湖站'],
    ['UTF-8 after 100 kB', file('西湖站', 100), '西湖站'],
    ['an accent', file('Café'.normalize('NFD')), 'Café'],
    ['anything after a byte-order mark', `\ufeff${file('A·B')}`, 'A·B'],
  ])('%s is read', async (_, content, name) => {
    expect((await read(stationFile, content)).rows.at(-1)).toMatchObject({ name });
  });

  test.each<[string, Content, ReadOptions['encoding']]>([
    ['A站', toGbk(file('A站')), 'gbk'],
    ['1楼', toGbk(file('1楼')), 'gbk'],
    ['西湖', file('西湖', 300), 'utf-8'],
    ['西湖站', file('西湖站', 300), 'utf-8'],
  ])('%s in an encoding that the start does not show is named', async (name, content, encoding) => {
    expect((await read(stationFile, content)).refused).toEqual([
      expect.stringMatching(/garbled.*--encoding/),
    ]);
    expect((await read(stationFile, content, { encoding })).rows.at(-1)).toMatchObject({ name });
  });
});

describe('a figure such as 1.200', () => {
  const file = (delimiter: string, ...figures: string[]) =>
    [
      ['订单号', '开始时间', '结束时间', '充电量'],
      ...figures.map((figure, index) => [`A${index}`, ...times, `"${figure}"`]),
    ]
      .map((cells) => cells.join(delimiter))
      .join('\n');

  test.each([
    [file(';', '7,5', '1.200'), 1_200_000, 1200],
    [file('\t', '7,5', '1,200'), 1200, 1_200_000],
    [file(';', '7', '1.200'), 1_200_000, 1200],
    [file(';', '7', '1,200'), 1200, 1_200_000],
    [file(',', '7', '1.200', ...Array.from({ length: 40 }, () => '8'), '7,5'), 1_200_000, 1200],
  ])('is named where the file may have decimal commas: %#', async (content, comma, point) => {
    await expect(read(orderFile, content)).rejects.toThrow(
      /"1[.,]200" on line 3, column "充电量".*--decimal-mark/s,
    );
    for (const [decimalMark, energyWh] of [
      ['comma', comma],
      ['point', point],
    ] as const) {
      expect((await read(orderFile, content, { decimalMark })).rows).toContainEqual(
        expect.objectContaining({ orderNo: 'A1', energyWh }),
      );
    }
  });

  test.each([file(',', '1.200', '1,200'), file(';', '1.200', '1,200', '7.5')])(
    'is read where nothing speaks against a decimal point: %#',
    async (content) => {
      const { rows } = await read(orderFile, content);
      expect(rows.slice(0, 2)).toMatchObject([{ energyWh: 1200 }, { energyWh: 1_200_000 }]);
    },
  );
});

describe('a header', () => {
  const header = '订单号,开始时间,结束时间,充电量,电费,服务费';
  const row = (orderNo: string) => `${orderNo},${times.join()},10,8,3`;
  const under = (...headers: string[]) =>
    headers.map((line, index) => `${line}\n${row(`A${index}`)}\n`).join('');

  test('that is split into parts does not stand for the first', async () => {
    const content = `订单号,开始时间,结束时间,充电量,,\n,,,峰,谷,合计\nA1,${times.join()},3,7,10\n`;
    expect(await read(orderFile, content)).toMatchObject({ rows: [{ energyWh: 10_000 }] });

    const unknown = content.replace('峰,谷,合计', '甲,乙,丙');
    await expect(read(orderFile, unknown)).rejects.toThrow(/"充电量 > 甲".*--map energy=/s);
    expect(await read(orderFile, unknown, { map: { energy: '#6' } })).toMatchObject({
      rows: [{ energyWh: 10_000 }],
      refused: [],
    });
  });

  test.each([
    [
      under(header, header.replace('电费,服务费', '服务费,电费')),
      /line 3: is the header of another/,
    ],
    [under(header, header.replace('充电量', '充电量(Wh)')), /line 3: is the header of another/],
    [under(header.replace('服务费', '其他'), header), /Lines 1 and 3 are each the header/],
  ])('of a second table is named: %#', async (content, message) => {
    await expect(read(orderFile, content)).rejects.toThrow(message);
  });

  test('may be repeated with its byte-order mark', async () => {
    const seen = await read(orderFile, under(header, `\ufeff${header}`));
    expect(seen).toMatchObject({ rows: [{}, {}], refused: [] });
  });

  test('is not taken from the first order of a file without one', async () => {
    const map = { orderNo: '#1', start: '#2', end: '#3', energy: '#4' };
    await expect(read(orderFile, under(row('B')), { map })).rejects.toThrow(/not a header/);
  });
});

test('subtotals, counts and notes do not become stations', async () => {
  const rows = [
    ['名称', '充电桩数量'],
    ['1. 西湖站'],
    ['杭州小计', 2],
    ['共1条记录'],
    ['注：1、不含在建'],
    ['2、截至月底'],
    ['填表人：', '示例'],
  ];
  expect(await read(stationFile, await workbookOf({ 站点: rows }))).toMatchObject({
    rows: [{ name: '1. 西湖站' }],
    refused: [],
  });
});

test('other systems’ words for a void or running charge give no bill', async () => {
  const statuses = ['已作废', 'Canceled', '进行中', '已完成', '2'];
  const lines = statuses.map((status) => `A,${times.join()},1,${status}\n`);
  const file = sampleFile(`订单号,开始时间,结束时间,充电量,订单状态\n${lines.join('')}`);
  const skipped = await Array.fromAsync(
    readTable(file, orderFile, { words: { status: { 2: 'booked' } } }),
    (row) => !!whyUnbilled(row),
  );
  expect(skipped).toEqual([true, true, true, false, false]);
});
