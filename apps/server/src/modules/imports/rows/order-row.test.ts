import { describe, expect, test } from 'vitest';
import { sampleFile, toGbk, workbookOf } from '../../../platform/sheets/sample-files.ts';
import { orderFile } from '../kinds.ts';
import type { ReadOptions } from '@evcs/contract/import-options';
import { describeProblem } from '../problem.ts';
import { readOrderRow } from './order-row.ts';
import { readTable } from './read-table.ts';

/** Each row's order, or its messages. */
const read = (content: string | Uint8Array, options: ReadOptions = {}) =>
  Array.fromAsync(
    readTable(sampleFile(content), orderFile, options),
    (row) =>
      readOrderRow(row) ?? row.problems.map((problem) => describeProblem(problem).en).join('; '),
  );

const header = '订单号,充电站,开始时间,结束时间,充电量,电费,服务费,总金额';
const first = 'A1,西湖示例站,2024-01-05 08:03:00,2024-01-05 09:00:00,12.5,10.25,5.5,15.75';
const second = 'A2,湖滨示例站,2024-01-06 00:00:00,2024-01-07 09:30:00,1234.5,,,';
const clean = `${header}\n${first}\n${second}\n`;
const [headerCells = [], firstCells = [], secondCells = []] = [header, first, second].map((line) =>
  line.split(','),
);
const withHeader = (line: string) => clean.replace(header, line);

const orders = [
  {
    orderNo: 'A1',
    namedStation: '西湖示例站',
    startedAt: new Date('2024-01-05T08:03:00+08:00'),
    endedAt: new Date('2024-01-05T09:00:00+08:00'),
    energyWh: 12_500,
    electricityFen: 1025,
    serviceFen: 550,
    totalFen: 1575,
  },
  {
    orderNo: 'A2',
    namedStation: '湖滨示例站',
    startedAt: new Date('2024-01-06T00:00:00+08:00'),
    endedAt: new Date('2024-01-07T09:30:00+08:00'),
    energyWh: 1_234_500,
    electricityFen: null,
    serviceFen: null,
    totalFen: null,
  },
];

const inSmallUnits = clean
  .replace('12.5,10.25,5.5,15.75', '12500,1025,550,1575')
  .replace('1234.5', '1234500');
const withExcelDates = [
  'A1',
  '西湖示例站',
  new Date('2024-01-05T08:03Z'),
  new Date('2024-01-05T09:00Z'),
  12.5,
  10.25,
  5.5,
  15.75,
];

describe('gives the same orders as a clean file', () => {
  test.each(
    Object.entries({
      'UTF-8': clean,
      'UTF-8 with a mark': `\ufeff${clean}`,
      GBK: toGbk(clean),
      'UTF-16 with tabs': Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le'),
      semicolons: `sep=;\n${clean.replaceAll(',', ';')}`,
      'mixed line ends': `${header}\r\n${first}\r${second}`,
      'quotes and padding': clean.replaceAll(/[^,\n]+/g, ' "$&\t"'),
      'title rows': `一月订单\n开始时间,2024-01-01,结束时间,2024-01-31\n\n${clean}`,
      'empty rows': `${header}\n\n${first}\n,,,,,,,\n,,,,-,-,-,-\n  \n${second}\n\n`,
      'a 合计 row': `${clean}合计：,,,,"1,247",10.25,5.5,¥15.75\n`,
      footnotes: `${clean}注：金额含税\n制表人：示例,,导出时间：2024-02-01`,
      'a repeated header': `${header}\n${first}\n${header}\n${second}`,
      'English headers': withHeader(
        'ORDER_NO,Station, start time ,EndTime,Energy (kWh),Electricity fee (yuan),Service fee,Total',
      ),
      'wide and spaced headers': withHeader(
        '*订单 编号,电站名称,开始时间：,结束时间,电量（ＫＷＨ）,电费/元,服务费【元】,总金额',
      ),
      'Wh and 分': inSmallUnits.replace(
        '充电量,电费,服务费,总金额',
        'energy_wh,电费(分),服务费(分),总金额(单位:分)',
      ),
      'a row of units': inSmallUnits.replace('\n', '\n,,,,Wh,分,分,分\n'),
      'short and Chinese dates': clean
        .replace('2024-01-05 08:03:00', '2024/1/5 8:03')
        .replace('2024-01-06 00:00:00', '2024年1月6日'),
      offsets: clean
        .replace('2024-01-05 08:03:00', '2024-01-05T00:03:00Z')
        .replace('09:30:00', '10:30:00+09:00'),
      'dressed numbers': clean
        .replace('12.5', '１２．５')
        .replace('15.75', '¥15.75')
        .replace('1234.5', '"1,234.5"'),
      'words for unknown': clean.replace(',,,', ',-,无,不详'),
      'both fees and no total': clean.replace('15.75', ''),
      'ids guarded from Excel': clean.replace('A1', '="A1"').replace('A2', '`A2'),
    }),
  )('%s', async (_, content) => {
    expect(await read(content)).toMatchObject(orders);
  });

  test.each([false, true])('Excel dates beside text dates (1904: %s)', async (date1904) => {
    const workbook = await workbookOf(
      { 订单: [headerCells, withExcelDates, secondCells] },
      { date1904 },
    );
    expect(await read(workbook)).toMatchObject(orders);
  });

  test('every sheet with the headers, and no other', async () => {
    const sheets = {
      说明: [['本表由示例系统导出']],
      一月: [['一月订单'], headerCells, firstCells],
      旧数据: [headerCells, firstCells],
      二月: [headerCells.toReversed(), secondCells.toReversed()],
    };
    expect(await read(await workbookOf(sheets, { hidden: '旧数据' }))).toMatchObject(orders);
  });
});

describe('an option settles what the message names', () => {
  const twoTotals = `${header},订单金额\n${first},1\n${second},1`;

  test.each<[string, string, RegExp, ReadOptions]>([
    [
      'two columns for one field',
      twoTotals,
      /"总金额", "订单金额".*--map total=/s,
      { map: { total: '总金额' } },
    ],
    [
      'two columns of one name',
      twoTotals.replace('订单金额', '总金额'),
      /--map total=#NUMBER/,
      { map: { total: '#8' } },
    ],
    [
      'an unknown header',
      clean.replace('充电量', '用量'),
      /用量.*--map energy=HEADER/s,
      { map: { energy: '用量' } },
    ],
    [
      'an unknown unit',
      clean.replace('总金额', '总金额(含税)'),
      /--unit total=/,
      { unit: { total: '元' } },
    ],
  ])('%s', async (_, content, message, options) => {
    await expect(read(content)).rejects.toThrow(message);
    expect(await read(content, options)).toMatchObject(orders);
  });

  test('day against month', async () => {
    const content = clean.replaceAll(/2024-01-(\d\d)/g, '$1/01/2024');
    await expect(read(content)).rejects.toThrow(/"05\/01\/2024 08:03:00".*--date-order/s);
    expect(await read(content, { dateOrder: 'dmy' })).toMatchObject(orders);
  });

  test('decimal commas typed as text beside a workbook’s numbers', async () => {
    const workbook = await workbookOf({
      订单: [headerCells, withExcelDates, secondCells.with(4, '1.234,5')],
    });
    expect((await read(workbook))[1]).toMatch(/--decimal-mark/);
    expect(await read(workbook, { decimalMark: 'comma' })).toMatchObject(orders);
  });

  test('decimal commas', async () => {
    const content = clean.replaceAll(',', ';').replaceAll('.', ',');
    expect((await read(content))[1]).toMatch(/"1234,5" .*--decimal-mark/);
    expect(await read(content, { decimalMark: 'comma' })).toMatchObject(orders);
  });
});

test.each([
  [clean.replace('A1', '1.23E+26'), /^line 2, column "订单号": "1.23E\+26" was rounded by Excel/],
  [clean.replace('12.5', ''), /^line 2, column "充电量": gives no value/],
  [clean.replace('西湖', '西,湖'), /^line 2: has 9 cells, and the header 8/],
  [`${header}\n${first.slice(0, -8)}`, /^line 2: has 7 cells.*cut off/],
  [clean.replace('A1,西湖示例站', ','), /^line 2: has no order number/],
])('names a bad row by line, column and cause: %#', async (content, message) => {
  expect((await read(content))[0]).toMatch(message);
});

test.each([
  [{ map: { enrgy: '充电量' } }, /no field "enrgy"/],
  [{ map: { total: '实付' } }, /No column is headed "实付"/],
  [{ set: { total: 'free' } }, /--set total: "free" is not a number/],
])('refuses the options %j', async (options, message) => {
  await expect(read(clean, options)).rejects.toThrow(message);
});

test('recognises operators’ own exports without a mapping', async () => {
  const figures = {
    orderNo: 'A1',
    startedAt: orders[0]?.startedAt,
    energyWh: 12_500,
    electricityFen: 1025,
    serviceFen: 550,
    totalFen: 1575,
    plate: '浙A00000',
  };
  const byTerminal = `订单编号,电站名称,终端名称,充电开始时间,充电结束时间,充电电量(度),充电电费(元),充电服务费(元),充电费用(元),充电时长(分钟),判定车牌号
A1,西湖示例站,1号枪,2024-01-05 08:03,2024-01-05 09:00,12.5,10.25,5.5,15.75,57,浙A00000`;
  const byPile = `交易流水号,订单状态,交易电量（kwh）,电费,服务费,交易金额,实扣金额,优惠金额,支付方式,订单创建时间,充电开始时间,充电结束时间,交易结束原因,充电桩编号,充电站ID,充电站,手机号,VIN码,车牌号,充电枪编号
A1,已完成,12.5,10.25,5.5,15.75,14.75,1,微信,2024-01-05 08:01,2024-01-05 08:03,2024-01-05 09:00,充满停止,P1,S1,西湖示例站,138****0000,-,浙A00000,01`;

  expect(await read(byTerminal)).toMatchObject([
    { ...figures, namedStation: '西湖示例站', connectorCode: '西湖示例站/1号枪' },
  ]);
  expect(await read(byPile)).toMatchObject([
    { ...figures, namedStation: 'S1', pileCode: 'P1', connectorCode: 'P1-1', vin: null },
  ]);
});

test('follows the zone that a header names, or refuses it', async () => {
  const under = async (zone: string, file = clean) =>
    (await read(file.replace('开始时间', `开始时间(${zone})`)))[0];
  for (const zone of ['UTC', 'GMT', 'UTC+00:00', 'UTC时间']) {
    expect(await under(zone)).toMatchObject({ startedAt: new Date('2024-01-05T08:03:00Z') });
  }
  for (const zone of ['UTC+8', 'GMT+08:00', '北京时间']) {
    expect(await under(zone)).toMatchObject({ startedAt: orders[0]?.startedAt });
  }
  expect(await under('UTC-8')).toMatch(/zone is not known/);
  expect(await under('UTC-8', clean.replace('08:03:00', '08:03:00-08:00'))).toMatchObject({
    startedAt: new Date('2024-01-05T16:03:00Z'),
  });
});

test('asks for the unit where only a title names an unusual one', async () => {
  const inFen = `充电订单（金额单位：分）\n${clean}`;
  await expect(read(inFen)).rejects.toThrow(/names the unit "分".*--unit total=UNIT/s);
  const unit = { electricityFee: '分', serviceFee: '分', total: '分' };
  expect((await read(inFen, { unit }))[0]).toMatchObject({ totalFen: 16 });
  expect(await read(`填报单位：示例分公司 单位：元、度\n${clean}`)).toMatchObject(orders);
});
