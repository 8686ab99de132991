import { stopReason } from '@evcs/domain/enums';
import { energy, money } from '../cells/number.ts';
import { identifier, identifierOf, orUnknown, textOf } from '../cells/text.ts';
import { dateTime, duration, timeSpan } from '../cells/time.ts';
import { billings, codesOf, wordOf } from '../cells/words.ts';
import {
  city,
  connectorIdHeaders,
  connectorNameHeaders,
  countyHeaders,
  operatorFields,
  pileIdHeaders,
  pileNameHeaders,
  stationIdHeaders,
  stationNameHeaders,
} from './common-fields.ts';
import { combine, field, measured, worded } from './field.ts';

const orderNoHeaders = [
  combine('|充电|交易', '订单号|订单编号|订单编码|订单id|流水号|单号'),
  combine('order|session|transaction', 'no|number|id'),
  'start charge seq',
].join('|');
const startHeaders = `${combine('|充电|订单', '开始时间|启动时间|起始时间')}|开始充电时间|start time|started|started at`;
const endHeaders = `${combine('|充电|订单', '结束时间|停止时间')}|结束充电时间|end time|ended|ended at|stop time`;
const energyHeaders = `${combine('|充电|交易|订单|总|充电总', '电量')}|充电度数|总充电量|total energy|energy delivered|kwh|wh`;
const totalHeaders =
  '交易金额|订单金额|订单总金额|订单总额|总费用|充电总费用|total amount|total fee|total cost|transaction amount';
/** Some systems mean the total by these, and others the electricity fee. */
export const totalOrFeeHeaders = '金额|充电费用|充电金额|充电费|费用|amount';
const otherTotalHeaders = `${combine('合计|总计', '|金额|费用')}|${combine('金额|费用', '合计|总计')}|总额|总价|充电总金额|应收金额|应付金额|消费金额|total price`;

function band(zh: string, en: string, names: string) {
  const bands = combine(names, '|时|段|时段');
  const things = '电量|充电量|度数|energy';
  return measured(
    zh,
    en,
    energy,
    `${combine(bands, things)}|${combine(things, bands)}|${combine('分时电量|充电量分时|电量分时', bands)}`,
  );
}

/** The limit leaves room for a station's name joined to its connector's, as our own export may write it. */
const connectorId = identifierOf(265);

export const orderFields = {
  orderNo: field('订单号', 'Order number', identifier, orderNoHeaders),
  station: field('充电站编码', 'Station ID', identifier, stationIdHeaders),
  stationName: field('充电站', 'Station', textOf(200), stationNameHeaders),
  pile: field('充电桩编码', 'Pile ID', identifier, pileIdHeaders),
  pileName: field('充电桩', 'Pile', identifier, pileNameHeaders, '充电机'),
  connector: field('充电枪编码', 'Connector ID', connectorId, connectorIdHeaders),
  connectorName: field('充电枪', 'Connector', identifier, connectorNameHeaders, '枪'),
  city,
  district: field('区县', 'County', textOf(50), '所属区县|所在区县|district', countyHeaders),
  start: field(
    '开始时间',
    'Start',
    dateTime,
    startHeaders,
    `${combine('开始时间|开始', '时间|时刻')}|起始时刻|启动时刻|起充时间|充电开始|开始|${combine('充电时段|充电时间', '起')}|插枪时间|begin time`,
  ),
  end: field(
    '结束时间',
    'End',
    dateTime,
    endHeaders,
    `${combine('结束时间|结束', '时间|时刻')}|停止时刻|终止时间|停充时间|充电结束|结束|${combine('充电时段|充电时间', '止')}|拔枪时间|finish time`,
  ),
  date: field(
    '开始日期',
    'Start date',
    dateTime,
    '充电开始日期|开始时间日期',
    '充电日期',
    '日期|date',
  ),
  endDate: field('结束日期', 'End date', dateTime, '充电结束日期|结束时间日期'),
  duration: {
    ...field(
      '充电时长',
      'Duration',
      duration,
      'charging duration|charge duration',
      '时长|充电用时|用时|持续时间',
    ),
    measure: timeSpan,
  },
  energy: measured(
    '充电量',
    'Energy',
    energy,
    energyHeaders,
    `${combine('合计|总计|分时|用|实际|充电合计', '电量')}|电量合计|度数|总度数`,
  ),
  cuspEnergy: band('尖电量', 'Cusp energy', '尖|尖峰|cusp|sharp'),
  peakEnergy: band('峰电量', 'Peak energy', '峰|高峰|peak'),
  flatEnergy: band('平电量', 'Flat energy', '平|flat'),
  valleyEnergy: band('谷电量', 'Valley energy', '谷|低谷|valley'),
  electricityFee: measured(
    '电费',
    'Electricity fee',
    money,
    '充电电费|电费金额|总电费|electricity cost',
  ),
  serviceFee: measured(
    '服务费',
    'Service fee',
    money,
    '充电服务费|服务费金额|总服务费|service charge',
  ),
  total: measured('总金额', 'Total', money, totalHeaders, totalOrFeeHeaders, otherTotalHeaders),
  refund: measured(
    '退款',
    'Refund',
    money,
    '退款金额|已退金额|已退款金额|退费金额|退款额|refund amount|refunded amount',
  ),
  status: worded(
    '订单状态',
    'Status',
    billings,
    'order status',
    '状态|交易状态|充电状态|session status|state',
  ),
  paymentStatus: worded(
    '支付状态',
    'Payment status',
    billings,
    '付款状态',
    '退款状态|refund status',
  ),
  stopReason: field(
    '结束原因',
    'Stop reason',
    orUnknown(wordOf(codesOf(stopReason))),
    '交易结束原因|充电结束原因|停止原因',
  ),
  phone: field('手机号', 'Phone', orUnknown(identifier), '手机号码|用户手机号|mobile'),
  plate: field('车牌号', 'Plate', orUnknown(identifier), '车牌|车牌号码|判定车牌号|plate number'),
  vin: field('车架号', 'VIN', orUnknown(identifier), 'vin码'),
  ...operatorFields,
};
