import { stopReason } from '@evcs/domain/enums';
import { energy, money } from '../cells/number.ts';
import { codeOf, identifier, identifierOf, orUnknown, textOf } from '../cells/text.ts';
import { dateTime } from '../cells/time.ts';
import {
  city,
  connectorIdHeaders,
  connectorNameHeaders,
  operatorFields,
  pileIdHeaders,
  pileNameHeaders,
  stationIdHeaders,
  stationNameHeaders,
} from './common-fields.ts';
import { combine, field, type FileKind, measured } from './field.ts';

const orderNoHeaders = [
  combine('|充电|交易', '订单号|订单编号|订单编码|订单id|流水号|单号'),
  combine('order|session|transaction', 'no|number|id'),
  'start charge seq',
].join('|');
const startHeaders = `${combine('|充电|订单', '开始时间|启动时间|起始时间')}|开始充电时间|start time|started|started at`;
const endHeaders = `${combine('|充电|订单', '结束时间|停止时间')}|结束充电时间|end time|ended|ended at|stop time`;
const energyHeaders = `${combine('|充电|交易|订单|总|充电总', '电量')}|充电度数|总充电量|total energy|energy delivered|kwh|wh`;
const totalHeaders =
  '金额|充电费用|充电金额|交易金额|订单金额|订单总金额|订单总额|总费用|充电总费用|amount|total amount|total fee|total cost|transaction amount';

/** The limit leaves room for a station's name joined to its connector's, as our own export may write it. */
const connectorId = identifierOf(265);

export const orderFields = {
  orderNo: field('订单号', 'Order number', identifier, orderNoHeaders),
  station: field('充电站编码', 'Station ID', identifier, stationIdHeaders),
  stationName: field('充电站', 'Station', textOf(200), stationNameHeaders),
  pile: field('充电桩编码', 'Pile ID', identifier, pileIdHeaders),
  pileName: field('充电桩', 'Pile', identifier, pileNameHeaders),
  connector: field('充电枪编码', 'Connector ID', connectorId, connectorIdHeaders),
  connectorName: field('充电枪', 'Connector', identifier, connectorNameHeaders),
  city,
  district: field('区县', 'County', textOf(50), '所属区县|所在区县|district'),
  start: field('开始时间', 'Start', dateTime, startHeaders),
  end: field('结束时间', 'End', dateTime, endHeaders),
  energy: measured('充电量', 'Energy', energy, energyHeaders),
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
  total: measured('总金额', 'Total', money, totalHeaders),
  status: field('订单状态', 'Status', orUnknown(textOf(50)), 'order status'),
  stopReason: field(
    '结束原因',
    'Stop reason',
    orUnknown(codeOf(stopReason)),
    '交易结束原因|充电结束原因|停止原因',
  ),
  phone: field('手机号', 'Phone', orUnknown(identifier), '手机号码|用户手机号|mobile'),
  plate: field('车牌号', 'Plate', orUnknown(identifier), '车牌|车牌号码|判定车牌号|plate number'),
  vin: field('车架号', 'VIN', orUnknown(identifier), 'vin码'),
  ...operatorFields,
};

/** Any of these tells an order from another that starts in the same second. */
const identifying = [
  'orderNo',
  'connector',
  'connectorName',
  'pile',
  'pileName',
  'station',
  'stationName',
];

export const orderFile: FileKind = {
  fields: orderFields,
  required: [['start'], ['end'], ['energy'], identifying],
};
