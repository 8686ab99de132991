import type { Text } from '@evcs/domain/text';
import { identifier, orUnknown, textOf } from '../cells/text.ts';
import type { TableRow } from '../rows/table-row.ts';
import { combine, field } from './field.ts';

const stationWords = '充电站|电站|站点|场站|充电站点|充电场站|station|site|charging station';
const idWords = '编码|编号|号|id|code|no|number';
const pileWords = '充电桩|电桩|桩|设备|充电设备|pile|equipment|charger|charging pile|charging post';
const connectorWords = '充电枪|枪|终端|接口|充电接口|充电设备接口|connector|gun';

export const stationIdHeaders = combine(stationWords, idWords);
export const stationNameHeaders = `${combine(stationWords, '|名称|name')}|站名`;
export const pileIdHeaders = combine(pileWords, idWords);
export const connectorIdHeaders = combine(connectorWords, idWords);
export const pileNameHeaders = combine(pileWords, '名称|name');
export const connectorNameHeaders = combine(connectorWords, '名称|name');

export const countyHeaders = '县区|区县市|县市区|市县|所属县区|所在县区|区县名称|adname';

export const city = field(
  '地市',
  'City',
  textOf(50),
  '市|城市|所在城市|所属城市|所属地市|地级市|city name|city code',
  '设区市|所在地市|所在市|所属市',
);
export const operatorFields = {
  operator: field('运营商编码', 'Operator ID', orUnknown(identifier), '运营商编号|运营商id'),
  operatorName: field('运营商', 'Operator', orUnknown(textOf(200)), '运营商名称|operator name'),
};

/** An export of several operators' records must not be stored under one of them. */
export function checkOperator(row: TableRow, otherOperators: ReadonlySet<string>): void {
  for (const named of [operatorFields.operator, operatorFields.operatorName]) {
    if (otherOperators.has(row.read(named) ?? '')) {
      row.reject({ zh: '是另一家运营商', en: 'is another operator' }, named);
    }
  }
}

/** A connector's id is unique within its operator, so a bare `1` or `A枪` needs its pile's. */
export function fullConnectorId(pile: string | null, connector: string | null): string | null {
  const position = /^(\d{1,2}|[a-z])(?:#|号)?枪?$/i.exec(connector ?? '')?.[1];
  return pile && position ? `${pile}-${position.replace(/^0(?=\d)/, '')}` : connector;
}

/** Why a column plainly does not matter. */
export const asides = {
  remark: { zh: '备注', en: 'Remarks' },
  serial: { zh: '行的序号', en: 'Row numbers' },
  notKept: { zh: '平台不从文件保存此项', en: 'The platform does not keep this from a file' },
};

export const remarkHeader =
  /^(备注.*|说明|remarks?|notes?|comments?|memo|拒收原因|whyitwasrefused)$/;
export const serialHeader = /^(序号?|行号|no|#|index|seq|sn|row)$/;

export const commonAsides: [RegExp, Text][] = [
  [remarkHeader, asides.remark],
  [serialHeader, asides.serial],
];
