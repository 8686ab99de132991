/** What an order file's first rows show about its columns, and what must be asked about those that are not read. */
import { formatDecimal } from '@evcs/domain/decimal';
import type { Text } from '@evcs/domain/text';
import { median } from 'es-toolkit/math';
import { fold } from '../cells/cell.ts';
import { energy, money } from '../cells/number.ts';
import { timeOfDay } from '../cells/time.ts';
import { billings } from '../cells/words.ts';
import { asides, commonAsides } from '../columns/common-fields.ts';
import { hasUnit, noteOf } from '../columns/header.ts';
import { type Column, type Layout, mostly } from '../columns/layout.ts';
import { totalOrFeeHeaders } from '../columns/order-fields.ts';
import { askUnit } from './header-questions.ts';
import { askWhich, type Question, question } from './question.ts';

const notTheAmount = { zh: '不是订单的金额', en: 'Money, but not the order’s amount' };

export const orderAsides: [RegExp, Text][] = [
  ...commonAsides,
  [
    /单价|电价|费率|均价|余额|停车|占位|预[付充]|^(优惠|折扣|减免|优惠券|积分|补贴)(?!前|后)|^税[额金率]$|unitprice|priceper|perkwh|^rate$|tariff|balance|parking|idlefee|^(discount|coupon|tax$|vat$)/,
    notTheAmount,
  ],
  [
    /温度|湿度|降水|soc|电压|电流|功率|容量|示值|读数|表底|里程|时间|日期|时长|方式|渠道|来源|原因|发票|开票|卡号|账号|(用户|会员|客户)(名|姓名|名称|编号|id|类型)?$|temperature|humidity|precipitation|voltage|current$|capacity|meter|time$|date$|method|channel|source|cause|reason|invoice|(user|customer|card)(id|name|no)?$/,
    asides.notKept,
  ],
];

const refundWords = /退[款费还回]|已退|refund|returned/i;

type Figures = readonly (number | undefined)[];

/** The first rows in which every one of these columns has a figure. */
function rowsOf(...columns: Figures[]): number[][] {
  const [first = []] = columns;
  return first
    .map((_, at) => columns.flatMap((figures) => figures[at] ?? []))
    .filter((row) => row.length === columns.length);
}

/** Whether two parts make up a whole in nearly all of the first rows. Rounding may lose a fen. */
function addUp(part: Figures, other: Figures, whole: Figures): boolean {
  const rows = rowsOf(part, other, whole).filter(([a = 0, b = 0]) => a > 0 && b > 0);
  const agreeing = rows.filter(([a = 0, b = 0, sum = 0]) => Math.abs(a + b - sum) <= 1);
  return rows.length > 0 && agreeing.length >= rows.length * 0.9;
}

const areEqual = (some: Figures, others: Figures) => {
  const rows = rowsOf(some, others);
  return rows.length > 0 && rows.every(([a, b]) => a === b);
};

const hasMoneyHeader = (column: Column) =>
  (hasUnit(money, noteOf(column)) && !/时长|用时|时间/.test(column.text)) ||
  /[费额款价钱¥$€]|[实应][付收扣缴]|收入|收益|营收|amount|cost|fee|price|paid|pay|revenue|total$/.test(
    fold(column.text),
  );

/** Whether a column may hold money, by its header or, if that says nothing, by its figures. */
function mayBeMoney(layout: Layout, column: Column): boolean {
  const isFigure = (value: string) =>
    layout.asMoney(column, [value.replace(/^[$€£]/, '')])[0] !== undefined;
  const aside = layout.asideOf(column);
  if (!mostly(column, isFigure) || aside === notTheAmount || aside === asides.serial) return false;
  if (refundWords.test(column.text) || /\/(度|kwh)/i.test(column.text)) return false;
  if (hasMoneyHeader(column) && !/电量|度数|wh\b/i.test(column.text)) return true;
  // A header's own unit, such as (min) or (%), shows that its figures are something else.
  const isMeasured = /^([km]?wh?|度|度数|千瓦时|min|分钟?|秒|s|h|小时|%|°c|km|v|a)$/.test(
    noteOf(column) ?? '',
  );
  if (aside || isMeasured || /电量|度数/.test(column.text)) return false;
  if ([...column.values].every((value) => /^[01]$|^0\d+$|^\d{7,}$/.test(value))) return false;

  // The bounds allow for fen as well as yuan.
  const rows = rowsOf(layout.asMoney(column), layout.figuresOf('energy')).filter(
    ([fen, wh]) => fen && wh,
  );
  const perKwh = median(rows.map(([fen = 0, wh = 1]) => (fen * 10) / wh));
  return rows.length === 0 || (perKwh > 0.02 && perKwh < 1000);
}

const isTotalOrFee = (layout: Layout) =>
  !layout.isAnswered('total') &&
  totalOrFeeHeaders.split('|').includes(layout.columnOf('total')?.name ?? '-');

const timesSuffice = { zh: '开始和结束时间已足够', en: 'The start and the end say it already' };

export function settleOrderColumns(layout: Layout): void {
  const isClock = (name: string) => {
    const column = layout.columnOf(name);
    return column !== undefined && column.cells.some(timeOfDay);
  };
  // "Start date" with no time beside it is the whole start.
  for (const [time, date] of [
    ['start', 'date'],
    ['end', 'endDate'],
  ] as const) {
    const column = layout.columnOf(date);
    if (layout.isAnswered(date)) continue;
    if (layout.has(time) && !isClock(time)) layout.release(date, timesSuffice);
    else if (
      !layout.has(time) &&
      column &&
      mostly(column, (value) => /:\d\d|^\d{5}[.,]\d/.test(value))
    ) {
      layout.release(date);
      layout.assign(time, column);
    }
  }
  if (layout.has('end') && !layout.isAnswered('duration')) layout.release('duration', timesSuffice);

  // With the service fee known, the sums show which column is the electricity fee and which the total.
  const total = layout.columnOf('total');
  if (!total || !layout.columnOf('serviceFee') || !layout.lacks('electricityFee')) return;
  const [service, stated] = [layout.figuresOf('serviceFee'), layout.figuresOf('total')];
  const others = layout
    .unread()
    .filter((column) => hasMoneyHeader(column) && mayBeMoney(layout, column));
  const larger = others.find((column) => addUp(stated, service, layout.asMoney(column)));
  if (larger && isTotalOrFee(layout)) {
    layout.assign('total', larger);
    layout.assign('electricityFee', total);
  } else {
    layout.assign(
      'electricityFee',
      others.find((column) => addUp(layout.asMoney(column), service, stated)),
    );
  }
}

const labels = {
  total: { zh: '订单的总金额', en: 'the order’s total' },
  refund: { zh: '退款金额', en: 'the refund' },
  status: { zh: '订单状态', en: 'the order’s status' },
  paymentStatus: { zh: '支付或退款状态', en: 'the status of the payment or refund' },
  station: { zh: '充电站的名称或编码', en: 'the station’s name or id' },
  energy: { zh: '总的充电量', en: 'the whole energy' },
  cuspEnergy: { zh: '尖时段的电量', en: 'the energy at the cusp rate' },
  peakEnergy: { zh: '峰时段的电量', en: 'the energy at the peak rate' },
  flatEnergy: { zh: '平时段的电量', en: 'the energy at the flat rate' },
  valleyEnergy: { zh: '谷时段的电量', en: 'the energy at the valley rate' },
  date: { zh: '充电日期', en: 'the date of the charge' },
};

function askAboutAmount(layout: Layout): Question[] {
  if (layout.isAnswered('total') || layout.undecided.has('total')) return [];
  const candidates = layout.unread().filter((column) => mayBeMoney(layout, column));
  const column = layout.columnOf('total');
  const [electricity, service] = [
    layout.figuresOf('electricityFee'),
    layout.figuresOf('serviceFee'),
  ];
  const hasBothFees = layout.has('electricityFee') && layout.has('serviceFee');
  if (!column && !hasBothFees) return askWhich('total', labels.total, candidates);

  const total = column
    ? layout.figuresOf('total')
    : electricity.map((fen, at) => fen && fen + (service[at] ?? 0));
  if (addUp(electricity, service, layout.figuresOf('total'))) return [];
  const rivals = candidates.filter((other) => {
    const rows = rowsOf(layout.asMoney(other), total);
    if (rows.every(([theirs = 0, ours = 0]) => Math.abs(theirs - ours) <= 1)) return false;
    if (/总|合计|应[收付]|total/i.test(other.name)) return true;
    const isLarger = rows.every(([theirs = 0, ours = 0]) => theirs >= ours);
    const isNear = rows.every(([theirs = 0, ours = 0]) => theirs <= ours * 3);
    return isLarger && (hasMoneyHeader(other) || (isNear && (!column || isTotalOrFee(layout))));
  });
  if (rivals.length > 0)
    return askWhich('total', labels.total, column ? [column, ...rivals] : rivals);

  const isOpen =
    column && isTotalOrFee(layout) && layout.has('serviceFee') && layout.lacks('electricityFee');
  if (!isOpen || candidates.some((other) => areEqual(layout.asMoney(other), total))) return [];
  const text = {
    zh: `“${column.text}”列是不含服务费的电费吗？如果不是，将作为总金额导入。`,
    en: `Is column "${column.text}" the electricity fee, without the service fee? If not, it is read as the total.`,
  };
  return [question('map', 'electricityFee', text, [column], { mayBeNone: true })];
}

/** A known status, or a short word that is built like one which stops a bill. */
const readsAsStatus = (value: string) =>
  Boolean(billings.find(value)) ||
  (value.length <= 12 &&
    /取消|[作报]废|废单|撤|关闭|失败|无效|退[款费单]|cancel|void|fail|abort|refund/i.test(value));

function askAboutStatus(layout: Layout): Question[] {
  const stopsBill = (value: string) =>
    /^(skipped|refunded|partlyRefunded)$/.test(billings.find(value) ?? '');
  // A stop's cause, or an invoice's state, may be worded like a status.
  const columns = layout
    .unread()
    .filter(({ text }) => !/原因|发票|开票|cause|reason|invoice/i.test(text));
  const stopping = columns.filter(({ values }) => [...values].some(stopsBill));
  if (layout.lacks('status')) {
    const alike = columns.filter(
      (column) =>
        stopping.includes(column) ||
        (!layout.has('paymentStatus') &&
          !layout.asideOf(column) &&
          (/状态|结果|是否(有效|作废|取消|退)|status|state$|result|outcome/i.test(column.name) ||
            [...column.values].some(readsAsStatus))),
    );
    return askWhich('status', labels.status, alike);
  }
  if (layout.isAnswered('paymentStatus') || layout.isAnswered('status')) return [];
  const refunds = columns.filter(
    (column) => /是否(已)?退/.test(column.name) && !layout.has('refund'),
  );
  return askWhich('paymentStatus', labels.paymentStatus, [...new Set([...stopping, ...refunds])]);
}

const amounts = ['electricityFee', 'serviceFee', 'total', 'refund'];

/** Where one amount is not in yuan, another that names no unit may not be either. */
function askAboutMixedUnits(layout: Layout): Question[] {
  const other = amounts
    .map(layout.columnOf)
    .find(
      (column) =>
        hasUnit(money, column?.unit) && money.units[column?.unit ?? ''] !== money.defaultPlaces,
    );
  if (!other) return [];
  const why = { zh: `“${other.text}”列的单位不是元`, en: `Column "${other.text}" is not in yuan` };
  return amounts
    .filter((name) => !layout.columnOf(name)?.unit)
    .flatMap((name) => askUnit(layout, name, why));
}

/** No vehicle takes this much in an ordinary charge. */
const implausibleWh = 2_000_000;

/** A price or a charge that is a hundred or a thousand times off shows that a unit was left unsaid. */
function askAboutPrice(layout: Layout): Question[] {
  const prices = ['total', 'electricityFee'].flatMap((fee) => {
    const rows = rowsOf(layout.figuresOf(fee), layout.figuresOf('energy')).filter(
      ([fen = 0, wh = 0]) => fen > 0 && wh > 0,
    );
    return rows.length > 0 ? median(rows.map(([fen = 0, wh = 1]) => (fen * 10) / wh)) : [];
  });
  const typicalWh = median(layout.figuresOf('energy').flatMap((wh) => wh || []));
  if (typicalWh > implausibleWh && !layout.columnOf('energy')?.unit) {
    const kwh = Math.round(typicalWh / 1000);
    return askUnit(layout, 'energy', {
      zh: `按默认单位，每单约 ${kwh} 度`,
      en: `In the default unit, a charge would be about ${kwh} kWh`,
    });
  }
  if (prices.length === 0) return [];
  const yuan = Math.max(...prices);
  const suspects = yuan > 20 ? amounts : yuan < 0.01 ? ['energy'] : [];
  const price = formatDecimal(Math.round(yuan * 10_000), 4);
  const why = {
    zh: `按默认单位，每度电约 ${price} 元`,
    en: `In the default unit, a kWh would cost about ¥${price}`,
  };
  return suspects
    .filter((name) => !layout.columnOf(name)?.unit)
    .flatMap((name) => askUnit(layout, name, why));
}

function askAboutRefund(layout: Layout): Question[] {
  if (!layout.lacks('refund')) return [];
  const hasRefunds = ['status', 'paymentStatus'].some((name) => {
    const { parse } = layout.kind.fields[name] ?? {};
    return [...(layout.columnOf(name)?.values ?? [])].some((value) =>
      /refunded/i.test(String(parse?.(value, layout.formatOf(name)))),
    );
  });
  // Where some orders are refunded, money that most orders lack may be the refund, whatever it is called.
  const isRare = (column: Column) =>
    !layout.asideOf(column) &&
    layout.asMoney(column).filter(Boolean).length * 2 <= column.cells.length &&
    mayBeMoney(layout, column);
  const columns = layout
    .unread()
    .filter(
      (column) =>
        (refundWords.test(column.text) || (hasRefunds && isRare(column))) &&
        !/时间|日期|单号|是否/.test(column.text) &&
        layout.asMoney(column, column.values).some(Boolean),
    );
  return askWhich('refund', labels.refund, columns);
}

function askAboutStation(layout: Layout): Question[] {
  if (!layout.lacks('stationName', 'station') || layout.isAnswered('station')) return [];
  // An order that nothing places counts in no city, so then any name that several orders share is offered.
  const isPlaced = layout.has('pile', 'pileName', 'connector', 'connectorName', 'city', 'district');
  const isSharedName = (column: Column) =>
    new Set(column.cells).size < column.cells.length &&
    mostly(column, (value) => /^\p{L}../u.test(value) && !readsAsStatus(value));
  const columns = layout
    .unread()
    .filter(
      (column) =>
        !layout.asideOf(column) &&
        (/(站|站点|场|site|station)(名称?|name|label|title)?$/.test(column.name) ||
          mostly(column, (value) => /站[)）]?$|station$/i.test(value)) ||
          (!layout.has('pile', 'connector') && /^(location|地点|网点)$/.test(column.name)) ||
          (!isPlaced && isSharedName(column))),
    );
  return askWhich('stationName', labels.station, columns);
}

/** Where the energy is the sum of its bands, any other column of energy may be the whole or a further band. */
function askAboutEnergy(layout: Layout): Question[] {
  const names = ['energy', 'cuspEnergy', 'peakEnergy', 'flatEnergy', 'valleyEnergy'] as const;
  const name = names.find((each) => layout.lacks(each, 'energy'));
  const columns = layout
    .unread()
    .filter((column) => hasUnit(energy, noteOf(column)) || /电量|度数|energy/i.test(column.text));
  return name ? askWhich(name, labels[name], columns) : [];
}

function askAboutDate(layout: Layout): Question[] {
  const start = layout.columnOf('start');
  if (!start || !mostly(start, timeOfDay) || !layout.lacks('date')) return [];
  const columns = layout
    .unread()
    .filter((column) =>
      mostly(column, (value) => /^\d{1,4}[-/.年]\d+[-/.月]|^\d{5}$|^20\d{6}$/.test(value)),
    );
  return askWhich('date', labels.date, columns);
}

export const askAboutOrderColumns = (layout: Layout): Question[] =>
  [
    askAboutAmount,
    askAboutPrice,
    askAboutMixedUnits,
    askAboutEnergy,
    askAboutStatus,
    askAboutRefund,
    askAboutStation,
    askAboutDate,
  ].flatMap((ask) => ask(layout));
