/** Files as clerks and other systems write them, from the file to the database. */
import { zip } from '@cj-tech-master/excelts/archive';
import { utils, write } from '@e965/xlsx';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { equipmentType, orderStatus, stationStatus, stationType } from '@evcs/domain/enums';
import { afterAll, describe, expect, test } from 'vitest';
import { sampleFile, workbookOf } from '../../platform/sheets/sample-files.ts';
import { hangzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import type { ImportRequest } from './check-file.ts';
import { describeProblem } from './problem.ts';
import { importLocalFile } from './run/import-file.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const admin = await platform.signedIn('admin');
const { db } = platform;

type Content = string[] | Uint8Array;
let operators = 100;

/** Each test has an operator of its own, so that one database serves them all. */
async function newSender() {
  const operatorId = `MA0000${operators++}`;
  await platform.addOperator(operatorId);
  const sender =
    (kind: 'orders' | 'stations') =>
    (content: Content, options: Partial<ImportRequest> = {}) => {
      const path = sampleFile(Array.isArray(content) ? `${content.join('\n')}\n` : content);
      return importLocalFile(platform, kind, { path, operatorId, ...options });
    };
  return {
    operatorId,
    sendOrders: sender('orders'),
    sendStations: sender('stations'),
    orders: () =>
      db
        .selectFrom('orders')
        .selectAll()
        .where('operatorId', '=', operatorId)
        .orderBy('startedAt')
        .execute(),
    stations: () =>
      db
        .selectFrom('stations')
        .selectAll()
        .where('operatorId', '=', operatorId)
        .orderBy('id')
        .execute(),
  };
}

const clean = { refused: false, questions: [], rejected: 0, warnings: 0 };
const lead = '订单号,充电站,开始时间,结束时间';
const first = 'B1,河畔站,2026-03-02 10:10:00,2026-03-02 11:15:00';
const second = 'B2,河畔站,2026-03-03 23:30:00,2026-03-04 00:20:00';
const plain = [`${lead},充电量(度),总金额(元)`, `${first},20.5,24.6`, `${second},30,36`];
const cellsOf = (lines: string[]) => lines.map((line) => line.split(','));

const twoOrders = [
  {
    startedAt: new Date('2026-03-02T10:10+08:00'),
    endedAt: new Date('2026-03-02T11:15+08:00'),
    energyWh: 20_500,
    totalFen: 2460,
  },
  {
    startedAt: new Date('2026-03-03T23:30+08:00'),
    endedAt: new Date('2026-03-04T00:20+08:00'),
    energyWh: 30_000,
    totalFen: 3600,
  },
];

describe('orders go in with no flag', () => {
  const webPage = `<html><meta charset="utf-8"><table>${cellsOf(plain)
    .map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`)
    .join('')}</table></html>`;
  const wideExport = {
    订单状态: '已完成',
    支付状态: '已支付',
    订单类型: '即时充电',
    用户类型: '个人',
    用户昵称: '小王',
    所属企业: '示例车队',
    车型: '示例轿车',
    启动方式: '扫码',
    支付方式: '微信',
    结束原因: '用户取消',
    开始SOC: '20',
    结束SOC: '85',
    '充电时长(分钟)': '65',
    起始电表读数: '1200.5',
    结束电表读数: '1221',
    电费单价: '0.8',
    服务费单价: '0.4',
    优惠金额: '1.00',
    实付金额: '23.60',
    账户余额: '300.00',
    停车费: '5.00',
    最高温度: '38',
    '最大功率(kW)': '60',
    发票状态: '未开票',
    订单创建时间: '2026-03-02 10:09:00',
    是否有序充电: '否',
  };

  test.each<[string, () => Content | Promise<Content>]>([
    [
      'a unit merged over three amounts',
      () =>
        workbookOf(
          {
            表: cellsOf([
              `${lead},充电量(度),金额(分),,`,
              ',,,,,电费,服务费,合计',
              `${first},20.5,1640,820,2460`,
              `${second},30,2400,1200,3600`,
            ]),
          },
          { merged: ['F1:H1'] },
        ),
    ],
    [
      'the amount paid beside its two parts',
      () => [
        `${lead},充电量(度),充电费（元）,服务费（元）,实收（元）`,
        `${first},20.5,16.4,8.2,24.6`,
        `${second},30,24,12,36`,
      ],
    ],
    [
      'a fee that is named like a total',
      () => [
        `${lead},充电量(度),充电费用(元),服务费(元),合计(元)`,
        `${first},20.5,16.4,8.2,24.6`,
        `${second},30,24,12,36`,
      ],
    ],
    [
      'a total with a summed duration',
      () => [
        `${plain[0]},充电时长`,
        `${plain[1]},01:05:00`,
        `${plain[2]},00:50:00`,
        '合计,,,,50.5,60.6,01:55:00',
      ],
    ],
    [
      'a true .xls',
      () =>
        write(utils.book_new(utils.aoa_to_sheet(cellsOf(plain))), {
          type: 'buffer',
          bookType: 'biff8',
        }),
    ],
    [
      'SpreadsheetML',
      () =>
        write(utils.book_new(utils.aoa_to_sheet(cellsOf(plain))), {
          type: 'buffer',
          bookType: 'xlml',
        }),
    ],
    [
      'a zipped CSV',
      () =>
        zip()
          .add('三月.csv', Buffer.from(`${plain.join('\n')}\n`))
          .bytes(),
    ],
    ['a web page', () => Buffer.from(webPage)],
    [
      'a start and a duration',
      () => [
        '订单号,开始时间,充电时长(分钟),充电量,总金额,结束SOC',
        'B1,2026-03-02 10:10,65,20.5,24.6,80',
        'B2,2026-03-03 23:30,50,30,36,95',
      ],
    ],
    [
      'a date and times apart',
      () => [
        '订单号,充电日期,开始时间,结束时间,充电量,总金额',
        'B1,2026-03-02,10:10,11:15,20.5,24.6',
        'B2,2026-03-03,23:30,00:20,30,36',
      ],
    ],
    [
      'Total kWh',
      () => [
        'Session ID,Start Date,Start Time,End Date,End Time,Total kWh,Total',
        '1,2026-03-02,10:10,2026-03-02,11:15,20.5,24.6',
        '2,2026-03-03,23:30,2026-03-04,00:20,30,36',
      ],
    ],
    ['the unit 度数', () => plain.with(0, `${lead},总电量(度数),总金额`)],
    [
      'thirty columns that do not matter',
      () =>
        plain.map((line, at) =>
          [line, ...(at === 0 ? Object.keys(wideExport) : Object.values(wideExport))].join(),
        ),
    ],
    [
      'stations that are named like a note or a total',
      () => [
        '充电站,开始时间,结束时间,充电量,总金额',
        plain[1]!.replace('B1,河畔站', '东区：南门'),
        plain[2]!.replace('B2,河畔站', 'Total Riverside'),
      ],
    ],
  ])('%s', async (_, content) => {
    const sender = await newSender();
    expect(await sender.sendOrders(await content())).toMatchObject(clean);
    expect(await sender.orders()).toMatchObject(twoOrders);
  });
});

describe('stations go in with no flag', () => {
  test('counts of piles under a merged header', async () => {
    const sender = await newSender();
    const rows = cellsOf([
      '站名,区县,充电桩数量,,',
      ',,直流,交流,合计',
      '河畔站,西湖区,6,5,11',
      '山脚站,滨江区,0,2,2',
    ]);
    expect(
      await sender.sendStations(await workbookOf({ 表: rows }, { merged: ['C1:E1'] })),
    ).toMatchObject(clean);
    expect(await sender.stations()).toMatchObject([
      { declaredPiles: 11, declaredDcPiles: 6, declaredAcPiles: 5 },
      { declaredPiles: 2 },
    ]);
  });

  test('without their subtotals, and with their sparse rows and plain names', async () => {
    const sender = await newSender();
    const report = await sender.sendStations([
      '充电站名称,地市,区县,地址,快充数量,慢充数量',
      '河畔站,杭州市,西湖区,河畔路1号,4,1',
      '银泰城,杭州市,滨江区,,2,',
      '小计,杭州市,,,6,1',
      '印象汇,嘉兴市,南湖区,府前街,3,0',
      '山脚站,嘉兴市,,,,',
      '合计（4座）,,,,9,1',
    ]);
    expect(report).toMatchObject({ ...clean, fileTotals: [{ agrees: true }, { agrees: true }] });
    expect(await sender.stations()).toMatchObject([
      { name: '河畔站', declaredPiles: 5, address: '河畔路1号' },
      { name: '银泰城', declaredPiles: 2 },
      { name: '印象汇', declaredPiles: 3 },
      { name: '山脚站', declaredPiles: null },
    ]);
    expect(report.summary).toMatchObject({ stations: 4, piles: 10 });
  });

  test('everyday words for types and statuses', async () => {
    const sender = await newSender();
    await sender.sendStations([
      '站点编号,站点名称,区县,站点类型,站点状态,充电桩编号,设备类型',
      'T1,河畔站,西湖区,公共站,运营中,TP1,直流桩',
      'T2,山脚站,西湖区,公交专用,停运,TP2,慢充',
    ]);
    expect(await sender.stations()).toMatchObject([
      { type: stationType.code.public, reportedStatus: stationStatus.code.inUse },
      { type: stationType.code.bus, reportedStatus: stationStatus.code.closed },
    ]);
    const piles = db.selectFrom('piles').select('type').where('operatorId', '=', sender.operatorId);
    expect(await piles.orderBy('code').execute()).toEqual([
      { type: equipmentType.code.dc },
      { type: equipmentType.code.ac },
    ]);
  });

  test('a map service’s list, with its placeholders', async () => {
    const sender = await newSender();
    const report = await sender.sendStations([
      'id,name,type,typecode,address,cityname,adname,location,tel',
      'M1,河畔站,汽车服务;充电站;充电站,011100,[],杭州市,西湖区,"120.101,30.202",[]',
      'M2,山脚站,汽车服务;充电站;充电站,011100,山脚路2号,杭州市,滨江区,"-1,-1",[]',
    ]);
    expect(report).toMatchObject(clean);
    expect(await sender.stations()).toMatchObject([
      { lng: 120.101, lat: 30.202, address: null },
      { lng: null, lat: null },
    ]);
  });
});

describe('a status', () => {
  const withStatus = (status: string, index: number, refund = '') =>
    `C${index},河畔站,2026-03-02 10:10,2026-03-02 11:15,10,12,${status},${refund}`;
  const header = `${plain[0]},订单状态,退款金额`;

  test('that stops a bill skips its order, and a refund is a refund', async () => {
    const sender = await newSender();
    const unbilled = ['已关闭', '交易关闭', '启动失败', '用户取消', '未结束', '无效订单'];
    const rows = [
      ...unbilled.map((word, at) => withStatus(word, at)),
      withStatus('已退款', 9, '12'),
    ];
    expect(await sender.sendOrders([header, ...rows])).toMatchObject({ created: 1, warnings: 6 });
    const { items } = await admin.call(listOrders, { operatorId: sender.operatorId });
    expect(await admin.call(getOrder, { id: items[0]!.id })).toMatchObject({
      orderNo: 'C9',
      status: orderStatus.code.refunded,
      refundAmount: '12.00',
    });
  });

  test.each(['订单状态', '其他'])(
    'that is first met after thousands of rows under %s is asked about',
    async (name) => {
      const sender = await newSender();
      const early = Array.from({ length: 2500 }, (_, at) => withStatus('', at));
      const file = [
        header.replace('订单状态', name),
        ...early,
        withStatus('废单', 2500),
        withStatus('废单', 2501),
      ];
      expect(await sender.sendOrders(file, { skipInvalid: true })).toMatchObject({
        refused: true,
        questions: [{ field: 'status' }],
      });
      expect(await sender.orders()).toEqual([]);

      const map = { status: name };
      expect((await sender.sendOrders(file, { map })).questions).toMatchObject([
        { words: [{ word: '废单', count: 2 }] },
      ]);
      const words = { status: { 废单: 'skipped' } };
      expect(await sender.sendOrders(file, { map, words, dryRun: true })).toMatchObject({
        created: 2500,
        unchanged: 2,
      });
    },
  );
});

describe('the file’s own total', () => {
  test('is compared with ours, however it is worded', async () => {
    const sender = await newSender();
    expect(await sender.sendOrders([...plain, '本期发生,,,,50.5,60.6'])).toMatchObject({
      ...clean,
      leftOutRows: [{ line: 4, kind: 'total' }],
      fileTotals: [{ agrees: true }],
    });
    const report = await sender.sendOrders([...plain, '本期发生,,,,50.5,70.6']);
    expect(report.warningRows.map((problem) => describeProblem(problem).en)).toEqual([
      expect.stringMatching(
        /^line 4: "本期发生" does not agree.*Total is 70.60, and they add up to 60.60/,
      ),
    ]);
    expect(await sender.orders()).toMatchObject(twoOrders);
  });

  test.each([
    [
      'above its rows',
      ['城区充电站,,6', '河畔站,西湖区,4', '山脚站,滨江区,2'],
      '城区充电站',
      'total',
      2,
    ],
    [
      'added up wrongly',
      ['河畔站,西湖区,4', '山脚站,滨江区,2', '本区,滨江区,7'],
      '本区',
      'total',
      2,
    ],
    [
      'an office that signs',
      ['河畔站,西湖区,4', '山脚站,滨江区,2', '交通服务中心,,'],
      '交通服务中心',
      'total',
      2,
    ],
    [
      'a station that equals a sum by chance',
      ['河畔站,西湖区,4', '山脚站,滨江区,2', '银泰城,,6'],
      '银泰城',
      'record',
      3,
    ],
  ])(
    'is asked about where the row could be either: %s',
    async (_, rows, word, meaning, created) => {
      const sender = await newSender();
      const file = ['名称,区县,充电桩数量', ...rows];
      expect((await sender.sendStations(file)).questions).toMatchObject([
        { field: 'row', words: [{ word }] },
      ]);
      expect(
        await sender.sendStations(file, { words: { row: { [word]: meaning } } }),
      ).toMatchObject({ created });
    },
  );
});

test.each([
  ['a total that states its period', '本月,2026-03-01 00:00,2026-03-31 23:59,50.5,60.6', '本月'],
  ['an order without its times', '银泰,,,5,6', '银泰'],
])('%s is asked about, at the end of a file without numbers', async (_, row, word) => {
  const sender = await newSender();
  const file = [...plain.map((line) => line.replace(/^.*?,/, '')), row];
  expect((await sender.sendOrders(file)).questions).toMatchObject([
    { field: 'row', words: [{ word }] },
  ]);
});

test('1.200 is asked about only where the bill’s other figures speak against a point', async () => {
  const sender = await newSender();
  const file = (kwh: number) => [`${lead},充电量,总金额`, `${first},${kwh},1.200`];
  expect(await sender.sendOrders(file(1), { dryRun: true })).toMatchObject({
    ...clean,
    summary: { totalAmount: '1.20' },
  });
  expect((await sender.sendOrders(file(1000))).questions).toMatchObject([{ about: 'decimalMark' }]);
  await sender.sendOrders(file(1000), { decimalMark: 'comma' });
  expect(await sender.orders()).toMatchObject([{ energyWh: 1_000_000, totalFen: 120_000 }]);
});

test('money that may be the amount is asked about, and a second run fills it in', async () => {
  const sender = await newSender();
  const file = plain.with(0, `${lead},充电量(度),到账`);
  expect(await sender.sendOrders(file)).toMatchObject({
    refused: true,
    questions: [
      { about: 'map', field: 'total', columns: [{ key: '到账', samples: ['24.6', '36'] }] },
    ],
  });
  expect(await sender.sendOrders(file, { map: { total: '' } })).toMatchObject({
    created: 2,
    leftOutColumns: [{ header: '到账' }],
    summary: { totalAmount: null },
  });
  expect(await sender.sendOrders(file, { map: { total: '到账' } })).toMatchObject({
    ...clean,
    updated: 2,
  });
  expect(await sender.orders()).toMatchObject(twoOrders);
});

test('a check sums up what would be stored', async () => {
  const sender = await newSender();
  const file = [
    `${lead},充电量(Wh),总金额(分)`,
    `${first.replaceAll('2026-03-02', '02/03/2026')},20500,2460`,
    `${second},30000,3600`,
  ];
  const { summary } = await sender.sendOrders(file, {
    dryRun: true,
    dateOrder: 'dmy',
    set: { city: '杭州' },
  });
  expect(summary).toMatchObject({
    orders: 2,
    energyKwh: '50.500',
    totalAmount: '60.60',
    meanPrice: '1.2000',
    from: expect.stringContaining('2026-03-02T10:10'),
    to: expect.stringContaining('2026-03-04T00:20'),
    cities: [{ cityCode: hangzhou, orders: 2, totalAmount: '60.60' }],
    first: [{ orderNo: 'B1', energyKwh: '20.500', totalAmount: '24.60' }, { orderNo: 'B2' }],
  });
  expect(await sender.orders()).toEqual([]);
});

test('an order keeps the bands and the stop’s cause that its row gives', async () => {
  const { sendOrders, orders } = await newSender();
  const report = await sendOrders([
    '订单号,开始时间,结束时间,充电量,峰电量,谷电量,结束原因',
    'A1,2026-01-05 07:00,2026-01-05 09:00,30,12.5,17.5,充满停止',
    'A2,2026-01-06 07:00,2026-01-06 09:00,30,12.5,1,',
  ]);
  expect(report.warningRows.map((problem) => describeProblem(problem).en)).toEqual([
    expect.stringMatching(/line 3: its bands do not add up/),
  ]);
  expect(await orders()).toMatchObject([
    {
      bands: { cusp: 0, peak: 12_500, flat: 0, valley: 17_500 },
      details: { stopText: '充满停止' },
    },
    { energyWh: 30_000, bands: null },
  ]);
});
