import type { ImportKind } from '@evcs/contract/imports';
import type { Language } from '@evcs/domain/text';
import type { Table } from '../../platform/export/sheet.ts';
import { energy, money } from './cells/number.ts';
import type { Field, FileKind } from './columns/field.ts';
import { orderFile } from './columns/order-fields.ts';
import { stationFile } from './columns/station-fields.ts';

export const fileKinds: Record<ImportKind, FileKind> = { orders: orderFile, stations: stationFile };

const templateTitles = {
  orders: { zh: '订单导入模板', en: 'Order template' },
  stations: { zh: '充电站导入模板', en: 'Station template' },
};

function headerOf({ label, measure }: Field, language: Language): string {
  if (!measure) return label[language];
  const yuan = { zh: '元', en: 'yuan' }[language];
  return `${label[language]} (${measure === money ? yuan : measure === energy ? 'kWh' : 'kW'})`;
}

/** The template has no example row, because that row would be imported with the rest. */
export const templateOf = (kind: ImportKind, language: Language): Table => ({
  title: templateTitles[kind][language],
  columns: Object.entries(fileKinds[kind].fields)
    .filter(([name]) => !name.startsWith('operator'))
    .map(([, field]) => ({ header: headerOf(field, language), kind: 'text' })),
  batches: [],
});
