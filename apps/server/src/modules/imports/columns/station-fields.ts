import { detailLabels } from '@evcs/contract/asset-details';
import { ownerLabels } from '@evcs/contract/owners';
import type { Text } from '@evcs/domain/text';
import { capacity, count, degrees, point, power } from '../cells/number.ts';
import { creditCode, identifier, identifierOf, textOf } from '../cells/text.ts';
import { dateTime } from '../cells/time.ts';
import {
  connectorTypes,
  datumNames,
  operatingStatuses,
  pileTypes,
  siteKinds,
  stationStatuses,
  stationTypes,
} from '../cells/words.ts';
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

const pileCounts = (kind: string) => combine(combine(kind, '充电桩|电桩|桩'), '数|数量|总数');
const countsOf = (kind: string) =>
  `${combine(kind, '数|数量|台数|充电桩')}|${combine('充电桩|桩', kind)}`;

/** The feed keeps codes of this length, and our exports of them must be read again. */
const longCode = identifierOf(500);
const named = ({ zh, en }: Text) => [zh, en] as const;

export const stationFields = {
  id: field('编码', 'ID', identifier, `编号|code|${stationIdHeaders}`),
  name: field('名称', 'Name', textOf(200), stationNameHeaders),
  city,
  district: field(
    '区县',
    'County',
    textOf(50),
    '区|县|县区|所属区县|所在区县|行政区|district|district name',
    countyHeaders,
  ),
  areaCode: field('行政区划代码', 'Area code', identifier, '区划代码|行政区划编码|区域编码'),
  address: field(
    '地址',
    'Address',
    textOf(500),
    combine('详细|站点|电站|场站|充电站', '地址'),
    '位置描述|详细位置|具体位置|建设地点|安装地址|建设地址',
  ),
  lng: field('经度', 'Longitude', degrees, '站点经度|lng|lon|station lng', '东经'),
  lat: field('纬度', 'Latitude', degrees, '站点纬度|lat|station lat', '北纬'),
  position: field(
    '经纬度',
    'Position',
    point,
    '坐标|经纬度坐标|地理坐标|coordinates|location|lnglat|latlng',
  ),
  datum: worded(
    '坐标系',
    'Datum',
    datumNames,
    '坐标类型|坐标系类型|坐标系统|crs|coordinate system',
  ),
  type: worded(
    '站点类型',
    'Type',
    stationTypes,
    '充电站类型|电站类型|station type',
    '场站类型|站点性质|场站性质',
  ),
  status: worded(
    '站点状态',
    'Status',
    stationStatuses,
    '充电站状态|电站状态|station status',
    '场站状态|状态|运营状态|营业状态',
  ),
  siteKind: worded('建设场所', 'Site kind', siteKinds, 'construction', '场所类型'),
  inService: field(
    '投运日期',
    'In-service date',
    dateTime,
    '投运时间|in service|in service on',
    '投用日期|投用时间|开通日期|上线日期',
  ),
  piles: field(
    '充电桩数量',
    'Piles',
    count,
    `充电桩|${pileCounts('')}|pile count|number of piles`,
    '总桩数|充电设备数量|设备数量|设备数|chargers',
  ),
  dcPiles: field(
    '直流桩',
    'DC piles',
    count,
    pileCounts('直流|快充'),
    `${countsOf('直流|快充')}|快充桩`,
  ),
  acPiles: field(
    '交流桩',
    'AC piles',
    count,
    pileCounts('交流|慢充'),
    `${countsOf('交流|慢充')}|慢充桩`,
  ),
  phone: field(
    '服务电话',
    'Phone',
    textOf(100),
    '客服电话|service phone|service tel',
    '电话|tel|客服热线',
  ),
  hours: field(
    '营业时间',
    'Hours',
    textOf(200),
    'opening hours|business hours',
    '开放时间|开放时段',
  ),
  tariff: field('收费标准', 'Tariff', textOf(500), '', '收费说明'),
  owner: field(
    '设备所属方',
    'Owner',
    textOf(500),
    '所属方|所属方名称|设备所属方名称|owner name',
    '产权单位',
  ),
  ownerId: field(
    ...named(ownerLabels.code),
    longCode,
    '设备所属方编码|owner code|equipment owner id',
  ),
  ownerCreditCode: field(
    ...named(ownerLabels.creditCode),
    creditCode,
    combine('所属方|设备所属方|产权单位', '信用代码|统一社会信用代码'),
  ),
  township: field(...named(detailLabels.township), identifier, '乡镇代码|街道代码|乡镇街道编码'),
  uniqueId: field(
    ...named(detailLabels.stationUniqueId),
    longCode,
    '充电站全省唯一编码|station unique id',
  ),
  gridAccount: field(
    ...named(detailLabels.gridAccount),
    longCode,
    '用电户号|电力户号|供电户号|电表户号',
  ),
  capacity: measured(...named(detailLabels.capacity), capacity, '用电容量|接入容量|供电容量'),
  bays: field('车位数', 'Bays', count, '车位数量|parking bays', '车位'),
  pile: field('充电桩编码', 'Pile ID', identifier, pileIdHeaders),
  pileName: field('充电桩名称', 'Pile name', textOf(200), pileNameHeaders),
  pileType: worded(
    '设备类型',
    'DC/AC',
    pileTypes,
    '充电桩类型|桩类型|直流/交流|pile type|equipment type',
  ),
  pilePower: measured(
    '额定功率',
    'Rated power',
    power,
    `${combine('|桩|充电桩|设备', '功率|额定功率')}|power|pile power|rated`,
  ),
  pileStatus: worded(...named(detailLabels.pileStatus), operatingStatuses, '设备使用状态'),
  pileUniqueId: field(...named(detailLabels.pileUniqueId), longCode, 'equipment unique id'),
  pileSerial: field(...named(detailLabels.serialNumber), longCode, '设备出厂编号|出厂序列号'),
  connector: field('枪编码', 'Connector ID', identifier, connectorIdHeaders),
  connectorName: field('充电枪名称', 'Connector name', textOf(200), connectorNameHeaders),
  connectorType: worded('接口类型', 'Connector type', connectorTypes, '充电枪类型|枪类型'),
  connectorPower: measured(
    '充电枪功率',
    'Connector power',
    power,
    combine('枪|充电枪|接口', '功率|额定功率'),
  ),
  connectorStatus: worded(
    ...named(detailLabels.connectorStatus),
    operatingStatuses,
    '接口使用状态',
  ),
  connectorUniqueId: field(
    ...named(detailLabels.connectorUniqueId),
    longCode,
    'connector unique id',
  ),
  ...operatorFields,
};
