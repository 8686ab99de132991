import {
  connectorType,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import { count, degrees, power } from '../cells/number.ts';
import { codeOf, identifier, textOf } from '../cells/text.ts';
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

const pileCounts = (kind: string) => combine(combine(kind, '充电桩|电桩|桩'), '数|数量|总数');

export const stationFields = {
  id: field('编码', 'ID', identifier, `编号|code|${stationIdHeaders}`),
  name: field('名称', 'Name', textOf(200), stationNameHeaders),
  city,
  district: field(
    '区县',
    'County',
    textOf(50),
    '区|县|县区|所属区县|所在区县|行政区|district|district name',
  ),
  areaCode: field('行政区划代码', 'Area code', identifier, '区划代码|行政区划编码|区域编码'),
  address: field('地址', 'Address', textOf(500), combine('详细|站点|电站|场站|充电站', '地址')),
  lng: field('经度', 'Longitude', degrees, '站点经度|lng|lon|station lng'),
  lat: field('纬度', 'Latitude', degrees, '站点纬度|lat|station lat'),
  type: field('站点类型', 'Type', codeOf(stationType), '充电站类型|电站类型|station type'),
  status: field('站点状态', 'Status', codeOf(stationStatus), '充电站状态|电站状态|station status'),
  siteKind: field('建设场所', 'Site kind', codeOf(siteKind), 'construction'),
  inService: field('投运日期', 'In-service date', dateTime, '投运时间|in service|in service on'),
  piles: field('充电桩数量', 'Piles', count, `充电桩|${pileCounts('')}|pile count|number of piles`),
  dcPiles: field('直流桩', 'DC piles', count, pileCounts('直流|快充')),
  acPiles: field('交流桩', 'AC piles', count, pileCounts('交流|慢充')),
  phone: field('服务电话', 'Phone', textOf(100), '客服电话|service phone|service tel'),
  hours: field('营业时间', 'Hours', textOf(200), 'opening hours|business hours'),
  tariff: field('收费标准', 'Tariff', textOf(500)),
  owner: field('设备所属方', 'Owner', textOf(200)),
  bays: field('车位数', 'Bays', count, '车位数量|parking bays'),
  pile: field('充电桩编码', 'Pile ID', identifier, pileIdHeaders),
  pileName: field('充电桩名称', 'Pile name', textOf(200), pileNameHeaders),
  pileType: field(
    '设备类型',
    'DC/AC',
    codeOf(equipmentType),
    '充电桩类型|桩类型|直流/交流|pile type|equipment type',
  ),
  pilePower: measured(
    '额定功率',
    'Rated power',
    power,
    `${combine('|桩|充电桩|设备', '功率|额定功率')}|power|pile power|rated`,
  ),
  connector: field('枪编码', 'Connector ID', identifier, connectorIdHeaders),
  connectorName: field('充电枪名称', 'Connector name', textOf(200), connectorNameHeaders),
  connectorType: field('接口类型', 'Connector type', codeOf(connectorType), '充电枪类型|枪类型'),
  connectorPower: measured(
    '充电枪功率',
    'Connector power',
    power,
    combine('枪|充电枪|接口', '功率|额定功率'),
  ),
  ...operatorFields,
};

export const stationFile: FileKind = { fields: stationFields, required: [['name', 'id']] };
