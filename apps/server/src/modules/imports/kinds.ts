import type { ImportKind } from '@evcs/contract/import-options';
import type { Language } from '@evcs/domain/text';
import type { Table } from '../../platform/export/sheet.ts';
import { capacity, energy, money, power } from './cells/number.ts';
import type { Field } from './columns/field.ts';
import type { FileKind } from './columns/file-kind.ts';
import { orderFields } from './columns/order-fields.ts';
import { stationFields } from './columns/station-fields.ts';
import {
  askAboutOrderColumns,
  orderAsides,
  settleOrderColumns,
} from './questions/order-columns.ts';
import {
  askAboutStationColumns,
  settleStationColumns,
  stationAsides,
  whyUnused,
} from './questions/station-columns.ts';
import { judgeOrderRow, judgeStationRow } from './rows/row-kinds.ts';

/** Any of these tells an order from another that starts in the same second. */
const identifying = [
  'orderNo',
  'stationName',
  'pile',
  'connector',
  'station',
  'pileName',
  'connectorName',
];

export const orderFile: FileKind = {
  fields: orderFields,
  required: [
    ['start'],
    ['end', 'duration'],
    ['energy', 'peakEnergy', 'flatEnergy', 'valleyEnergy'],
    identifying,
  ],
  asides: orderAsides,
  qualifiers:
    /单价|电价|费率|优惠|折扣|退款|停车|占位|^(尖|尖峰|峰|高峰|平|平段|谷|低谷|深谷)(时|段|时段)?$|price|discount|refund|soc/,
  settle: settleOrderColumns,
  ask: askAboutOrderColumns,
  judgeRow: judgeOrderRow,
};

export const stationFile: FileKind = {
  fields: stationFields,
  required: [['name', 'id']],
  asides: stationAsides,
  qualifiers: /联系人|负责人|业主|单位$|规划|计划|在建|新增|^(充电)?枪/,
  settle: settleStationColumns,
  ask: askAboutStationColumns,
  whyUnused,
  judgeRow: judgeStationRow,
};

export const fileKinds: Record<ImportKind, FileKind> = { orders: orderFile, stations: stationFile };

const templateTitles = {
  orders: { zh: '订单导入模板', en: 'Order template' },
  stations: { zh: '充电站导入模板', en: 'Station template' },
};

export function templateHeaderOf({ label, measure }: Field, language: Language): string {
  if (!measure || ![capacity, money, energy, power].includes(measure)) return label[language];
  if (measure === capacity) return `${label[language]} (kVA)`;
  const yuan = { zh: '元', en: 'yuan' }[language];
  return `${label[language]} (${measure === money ? yuan : measure === energy ? 'kWh' : 'kW'})`;
}

/** The template has no example row, because that row would be imported with the rest. Nor has it two ways to say one thing. */
export const templateOf = (kind: ImportKind, language: Language): Table => ({
  title: templateTitles[kind][language],
  columns: Object.entries(fileKinds[kind].fields)
    .filter(
      ([name]) => !/^(operator|date|endDate|duration|paymentStatus|position|datum)/.test(name),
    )
    .map(([, field]) => ({ header: templateHeaderOf(field, language), kind: 'text' })),
  batches: [],
});
