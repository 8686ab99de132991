/** One known table is written in many layouts. Each must be read exactly, at once or after truthful answers. */
import { type ReadOptions, withAnswer } from '@evcs/contract/import-options';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleFile, workbookOf } from '../../platform/sheets/sample-files.ts';
import type { FileKind } from './columns/file-kind.ts';
import { orderFile, stationFile } from './kinds.ts';
import { describeProblem } from './problem.ts';
import { type Question, Unanswered } from './questions/question.ts';
import { Inspection } from './rows/inspection.ts';
import { readOrderRow, whyUnbilled } from './rows/order-row.ts';
import { readTable } from './rows/read-table.ts';
import { readStationRow } from './rows/station-row.ts';
import type { TableRow } from './rows/table-row.ts';

const runs = { seed: 19, numRuns: 100, unbiased: true, endOnFailure: true };

type Cell = string | number;

interface Column {
  /** Undefined for a column that does not matter. */
  field?: string;
  header: string;
  /** The header above it, where the file has two rows of them. */
  group?: string;
  unit?: string;
  /** Whether the header leaves its unit unsaid. */
  hidesUnit?: boolean;
  addsUp?: boolean;
  cells: Cell[];
}

interface Table {
  columns: Column[];
  /** What the sender knows that the words mean. */
  meanings: Record<string, string>;
  expected: unknown[];
}

function diceOf(generate: fc.GeneratorValue) {
  const below = (limit: number) => generate(fc.nat, limit - 1);
  const pick = <Value>(...values: Value[]) => values[below(values.length)]!;
  const oneIn = (times: number) => below(times) === 0;
  // Some files keep to everyday headers and words, and differ only in their layout.
  const isEveryday = oneIn(3);
  const rarely = () => !isEveryday && oneIn(5);
  const header = (known: string, unheard: string) =>
    pick(...(rarely() ? unheard : known).split('|'));
  return { pick, oneIn, rarely, header };
}
type Dice = ReturnType<typeof diceOf>;

const orders = [
  ['西湖示例站', '2026-01-05T08:03', 48, 32_500, 2275, 1300, 'booked', 0],
  ['西湖示例站', '2026-01-05T23:40', 52, 41_250, 2884, 1648, 'booked', 0],
  ['西湖示例站', '2026-01-06T12:30', 35, 18_000, 1260, 720, 'skipped', 0],
  ['银泰城', '2026-01-13T00:00', 65, 7125, 499, 285, 'booked', 0],
  ['银泰城', '2026-01-14T17:15', 90, 55_000, 3850, 2200, 'refunded', 2000],
  ['南湖示例站', '2026-01-20T06:45', 20, 12_340, 864, 494, 'booked', 0],
] as const;

const statusWords = {
  booked: ['已完成|支付成功|Completed', '结单|已归档'],
  skipped: ['已取消|交易关闭|Voided', '废单|Abandoned'],
  refunded: ['已退款|Refunded', '已冲红'],
} as const;

function orderTable({ pick, oneIn, rarely, header }: Dice): Table {
  const rows = orders.map(([station, at, minutes, wh, electricity, service, status, refund], i) => {
    const start = new Date(`${at}+08:00`);
    const end = new Date(start.getTime() + minutes * 60_000);
    const total = electricity + service;
    return {
      no: `D2026${i}`,
      station,
      start,
      end,
      minutes,
      wh,
      electricity,
      service,
      total,
      status,
      refund,
    };
  });
  type Row = (typeof rows)[number];
  const column = (
    field: string,
    known: string,
    unheard: string,
    cell: (row: Row) => Cell,
    rest: Partial<Column> = {},
  ): Column => ({
    field,
    header: header(known, unheard),
    cells: rows.map(cell),
    ...rest,
  });
  const written = (time: Date) => time.toLocaleString('sv', { timeZone: 'Asia/Shanghai' });

  const isApart = oneIn(3);
  const time = (at: Date) => written(at).slice(isApart ? 11 : 0);
  const inWords = oneIn(2);
  const times = [
    ...(isApart
      ? [column('date', '充电日期|日期', '营业日|Day', (row) => written(row.start).slice(0, 10))]
      : []),
    column('start', '开始时间|Start time', '上枪|Plugged in', (row) => time(row.start)),
    oneIn(3)
      ? column(
          'duration',
          '充电时长|Duration',
          '历时|Elapsed',
          ({ minutes }) =>
            inWords
              ? `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`
              : minutes,
          inWords ? {} : { unit: '分钟', hidesUnit: rarely() },
        )
      : column('end', '结束时间|End time', '下枪|Unplugged', (row) => time(row.end)),
  ];

  const [unit, hidesUnit] = [pick('元', '元', '分'), rarely()];
  const money = (field: string, known: string, unheard: string, fen: (row: Row) => number) =>
    column(
      field,
      known,
      unheard,
      (row) => (fen(row) === 0 ? '' : fen(row) / (unit === '元' ? 100 : 1)),
      {
        group: '费用',
        unit,
        hidesUnit,
        addsUp: true,
      },
    );
  const amounts = pick('total', 'fees', 'both', 'both');
  const energyUnit = pick('kWh', '度', 'Wh');

  const meanings: Record<string, string> = {};
  const status = column('status', '订单状态|Status', '处理情形|Phase', (row) => row.status);
  for (const [meaning, [known, unheard]] of Object.entries(statusWords)) {
    // A column with neither a header nor a word that reads as a status cannot be told from a remark.
    const mustBeKnown = meaning === 'booked' && !/状态|Status/.test(status.header);
    const word = header(known, mustBeKnown ? known : unheard);
    meanings[word] = meaning;
    status.cells = status.cells.map((cell) => (cell === meaning ? word : cell));
  }

  const columns = [
    ...(oneIn(4) ? [] : [column('orderNo', '订单号|Order number', '凭据|Ticket', (row) => row.no)]),
    column('stationName', '充电站|Station', '网格|Venue', (row) => row.station),
    ...times,
    column(
      'energy',
      '充电量|Energy',
      '用量|Juice',
      (row) => row.wh / (energyUnit === 'Wh' ? 1 : 1000),
      {
        unit: energyUnit,
        hidesUnit: rarely(),
        addsUp: true,
      },
    ),
    ...(amounts === 'total'
      ? []
      : [
          money(
            'electricityFee',
            '电费|Electricity fee',
            '能源款|Power part',
            (row) => row.electricity,
          ),
          money('serviceFee', '服务费|Service fee', '运维款|Margin', (row) => row.service),
        ]),
    ...(amounts === 'fees'
      ? []
      : [money('total', '总金额|Total|合计', '到账|营业额|Gross', (row) => row.total)]),
    { ...money('refund', '退款金额|Refund', '返还|Given back', (row) => row.refund), group: '' },
    status,
  ];
  const extras: Column[] = [
    { header: '备注', cells: ['', '夜间', '', '', '客户来电', ''] },
    { header: '结束SOC', unit: '%', cells: [80, 95, 60, 33, 100, 71] },
    { header: '电池温度', cells: [21.5, 30.2, 25, 19.8, 33.1, 27] },
    { header: '支付方式', cells: ['微信', '微信', '支付宝', '微信', '余额', '微信'] },
  ];
  return {
    columns: [...columns, ...extras.filter(() => oneIn(3))],
    meanings,
    expected: rows
      .filter((row) => row.status !== 'skipped')
      .map((row) => [row.station, row.start, row.end, row.wh, row.total, row.refund]),
  };
}

function readOrder(row: TableRow) {
  const order = whyUnbilled(row) ? undefined : readOrderRow(row);
  return (
    order && [
      order.namedStation,
      order.startedAt,
      order.endedAt,
      order.energyWh,
      order.totalFen,
      order.refundFen ?? 0,
    ]
  );
}

// The third has no 站 in its name and no address, and as many piles as the first two together.
const stations = [
  ['西湖示例站', '西湖区', '示例路1号', 120.131, 30.259, 2, 1, 50],
  ['湖滨示例停车场', '上城区', '示例路22号', 120.165, 30.251, 1, 3, 50],
  ['银泰城', '拱墅区', '', 120.108, 30.299, 3, 4, 50],
  ['Total Riverside', '滨江区', '示例大道8号', 120.212, 30.208, 8, 0, 5],
  ['南湖示例站', '南湖区', '示例街5号', 120.783, 30.747, 4, 6, 50],
] as const;

function stationTable({ pick, oneIn, header }: Dice): Table {
  type Row = (typeof stations)[number];
  const column = (
    field: string,
    known: string,
    unheard: string,
    cell: (row: Row) => Cell,
    rest: Partial<Column> = {},
  ): Column => ({
    field,
    header: header(known, unheard),
    cells: stations.map(cell),
    ...rest,
  });
  const count = { group: '充电桩数量', unit: '台', hidesUnit: oneIn(2), addsUp: true };
  const [counts, position] = [pick('all', 'kinds', 'both'), pick('none', 'apart', 'joined')];
  const [hasAddress, hasStatus] = [!oneIn(4), oneIn(2)];
  const statusHeader = header('站点状态|Status', '近况');
  const [open, closed] = [
    header('运营中|正常', statusHeader === '近况' ? '运营中' : '迎客'),
    header('停运|已关闭', '歇业'),
  ];
  const columns: Column[] = [
    ...(oneIn(2) ? [{ header: '序号', cells: stations.map((_, at) => at + 1) }] : []),
    ...(oneIn(4)
      ? [column('id', '站点编号|Station ID', '档案|Ref', (row) => `S00${stations.indexOf(row)}`)]
      : []),
    column('name', '站点名称|Name', '点位|Venue', (row) => row[0]),
    column('district', '区县|County', '辖地|Borough', (row) => row[1]),
    ...(hasAddress ? [column('address', '地址|Address', '门牌|Where', (row) => row[2])] : []),
    ...(position === 'apart'
      ? [
          column('lng', '经度|Longitude', 'X', (row) => row[3]),
          column('lat', '纬度|Latitude', 'Y', (row) => row[4]),
        ]
      : []),
    ...(position === 'joined'
      ? [column('position', '经纬度|Coordinates', '落点|Pin', (row) => `${row[3]},${row[4]}`)]
      : []),
    ...(counts === 'all'
      ? []
      : [
          column('dcPiles', '直流桩|DC piles', '大功率|Rapid', (row) => row[5], count),
          column('acPiles', '交流桩|AC piles', '小功率|Slow', (row) => row[6], count),
        ]),
    ...(counts === 'kinds'
      ? []
      : [column('piles', '充电桩数量|Piles', '规模|Units', (row) => row[5] + row[6], count)]),
    ...(hasStatus
      ? [
          {
            field: 'status',
            header: statusHeader,
            cells: stations.map((row) => (row[7] === 50 ? open : closed)),
          },
        ]
      : []),
    ...(oneIn(3) ? [{ header: '备注', cells: ['', '地下', '', '', '新建'] }] : []),
    ...(oneIn(3) ? [{ header: '占地面积', cells: [120, 300, 80, 450, 200] }] : []),
  ];
  return {
    columns,
    meanings: { [open]: 'inUse', [closed]: 'closed' },
    expected: stations.map(([name, district, address, lng, lat, dc, ac, status]) => [
      name,
      district,
      (hasAddress && address) || null,
      position === 'none' ? [null, null] : [lng, lat],
      dc + ac,
      hasStatus ? status : null,
    ]),
  };
}

function readStation(row: TableRow) {
  const read = readStationRow(row, undefined)?.station;
  if (!read) return undefined;
  const { name, district, address, lng, lat, piles, dcPiles, acPiles, status } = read;
  const both = dcPiles === null || acPiles === null ? null : dcPiles + acPiles;
  return [name, district, address, [lng, lat], piles ?? both, status];
}

/** One to three rows. A text that spans cells is merged over them, or stands in the first. */
function headerRows({ pick }: Dice, columns: Column[]) {
  const shape = pick('one', 'one', 'units below', 'groups', 'groups and units');
  const unitOf = ({ unit, hidesUnit }: Column) => (hidesUnit ? '' : (unit ?? ''));
  const withUnit = (text: string, column: Column) =>
    unitOf(column) && !shape.includes('units') ? `${text}(${unitOf(column)})` : text;
  const paths = columns.map((column) => {
    const isGrouped =
      column.group && columns.filter(({ group }) => group === column.group).length > 1;
    const names = !shape.includes('groups')
      ? [withUnit(column.header, column)]
      : isGrouped
        ? [withUnit(column.group ?? '', column), column.header]
        : [withUnit(column.header, column), ''];
    return shape.includes('units') ? [...names, unitOf(column)] : names;
  });
  const rows = paths[0]!
    .map((_, level) => paths.map((path) => path[level]!))
    .filter((row) => row.some(Boolean));
  const spans: [left: number, top: number, right: number, bottom: number][] = [];
  const [top = []] = rows;
  for (const [left, text] of top.entries()) {
    const right = top.lastIndexOf(text);
    const bottom = rows.findLastIndex((_, level) =>
      rows.slice(1, level + 1).every((row) => !row[left]),
    );
    if (text && (right > left || bottom > 0)) spans.push([left, 0, right, bottom]);
    if (text) top.fill('', left + 1, right + 1);
  }
  return { rows, spans };
}

function bodyRows({ pick, oneIn }: Dice, columns: Column[]): Cell[][] {
  const records = columns[0]!.cells.map((_, at) => columns.map(({ cells }) => cells[at]!));
  const labelAt = pick(
    0,
    columns.findIndex(({ field = '' }) => /name$/i.test(field)),
  );
  const total = (label: string, from: number, to?: number) =>
    columns.map(({ addsUp, cells }, at) => {
      const sum = cells.slice(from, to).reduce<number>((all, cell) => all + Number(cell), 0);
      return at === labelAt ? label : addsUp ? Number(sum.toFixed(3)) : '';
    });
  const grand = total(
    pick('合计', 'Total', '全县', '本期发生', 'Overall', '辖区充电站', '总账'),
    0,
  );
  const [first, second] = pick(['小计', '小计'], ['城北片', '城南片'], ['Part A', 'Part B']);
  const groups = pick('none', 'none', 'none', 'below', 'above');
  const place = pick('none', 'top', 'end', 'end');
  const signature = pick(
    ['制表人：张三', '审核：李四'],
    ['经手 张三'],
    ['站长 李四', '', '2026年2月1日'],
    ['Seen by J. Doe'],
  );
  return [
    ...(place === 'top' ? [grand] : []),
    ...(groups === 'above' ? [total(first, 0, 3)] : []),
    ...records.slice(0, 3),
    ...(groups === 'none' ? [] : [groups === 'below' ? total(first, 0, 3) : total(second, 3)]),
    ...records.slice(3),
    ...(groups === 'below' ? [total(second, 3)] : []),
    ...(place === 'end' ? [grand] : []),
    ...(oneIn(3) ? [columns.map((_, at) => signature[at - labelAt] ?? '')] : []),
  ];
}

async function write(dice: Dice, { columns }: Table) {
  const titles = dice.pick([], [], [['一月报表']], [['一月报表'], ['填报单位：示例公司']]);
  const { rows: headers, spans } = headerRows(dice, columns);
  const rows = [...titles, ...headers, ...bodyRows(dice, columns)];
  const text = rows
    .map(
      (row) => `${row.map((cell) => (String(cell).includes(',') ? `"${cell}"` : cell)).join()}\n`,
    )
    .join('');
  if (!dice.oneIn(3)) return { text, path: sampleFile(text) };
  const address = (column: number, row: number) =>
    `${String.fromCodePoint(65 + column)}${titles.length + row + 1}`;
  const merged = dice.oneIn(3)
    ? []
    : spans.map(([left, top, right, bottom]) => `${address(left, top)}:${address(right, bottom)}`);
  const workbook = await workbookOf({ 报表: rows }, { merged });
  return { text: `${text}xlsx, merged: ${merged.join()}`, path: sampleFile(workbook) };
}

const partsOf: Record<string, string[]> = {
  total: ['electricityFee', 'serviceFee'],
  piles: ['dcPiles', 'acPiles'],
};

/** Answers as someone who knows the table, and who says no more than the question invites. */
function answer(
  { columns, meanings }: Table,
  headers: string[],
  options: ReadOptions,
  asked: Question,
): ReadOptions {
  const { about } = asked;
  const field = asked.field ?? '';
  const indexOf = (name: string) => columns.findIndex((column) => column.field === name);
  if (about === 'words') {
    const isRecord = (word: string) => columns.some(({ cells }) => cells.includes(word));
    return asked.words.reduce((given, { word }) => {
      const value = field === 'row' ? (isRecord(word) ? 'record' : 'total') : meanings[word];
      return withAnswer(given, { about, field, word, value: value ?? '' });
    }, options);
  }
  if (about === 'unit')
    return withAnswer(options, { about, field, value: columns[indexOf(field)]?.unit ?? '' });
  if (about === 'decimalMark') return { ...options, decimalMark: 'point' };
  expect(about).toBe('map');

  const keyOf = (name: string) => headers[indexOf(name)] ?? '';
  if (keyOf(field)) expect(asked.columns.map(({ key }) => key)).toContain(keyOf(field));
  else expect(asked.mayBeNone).toBe(true);
  // Asked for a whole that the file gives only in parts, the sender names the parts.
  const names = keyOf(field) ? [field] : [field, ...(partsOf[field] ?? [])];
  return names.reduce(
    (given, name) => withAnswer(given, { about, field: name, value: keyOf(name) }),
    options,
  );
}

async function read(
  path: string,
  kind: FileKind,
  options: ReadOptions,
  readRecord: (row: TableRow) => unknown,
) {
  const inspection = new Inspection(kind, options);
  const records: unknown[] = [];
  let questions: Question[] = [];
  try {
    for await (const row of readTable(path, kind, options, { inspection })) {
      const record = readRecord(row);
      records.push(
        ...(record ? [record] : row.problems.map((problem) => describeProblem(problem).en)),
      );
    }
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    questions = error.questions;
  }
  return { records, questions, inspection };
}

test.each([
  ['orders', orderFile, orderTable, readOrder],
  ['stations', stationFile, stationTable, readStation],
] as const)('%s are read exactly, or asked about', async (_, kind, tableOf, readRecord) => {
  let unasked = 0;
  const property = fc.asyncProperty(fc.gen(), fc.context(), async (generate, context) => {
    const dice = diceOf(generate);
    const table = tableOf(dice);
    const { text, path } = await write(dice, table);
    context.log(text);

    let options: ReadOptions = {};
    let result = await read(path, kind, options, readRecord);
    if (result.questions.length === 0) unasked += 1;
    for (let round = 0; round < 8 && result.questions.length > 0; round++) {
      for (const asked of result.questions)
        options = answer(table, result.inspection.headers, options, asked);
      context.log(JSON.stringify(options));
      result = await read(path, kind, options, readRecord);
    }
    expect(result.questions).toEqual([]);
    expect(result.records).toEqual(table.expected);
    expect(result.inspection.totals.compare().filter(({ agrees }) => !agrees)).toEqual([]);
  });
  await fc.assert(property, runs);
  expect(unasked / runs.numRuns).toBeGreaterThan(0.2);
});
