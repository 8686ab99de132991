// What only a station's, a pile's or a connector's own page needs. It is apart from assets.ts, which every list loads.
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, code, instant, recordId } from './base/fields.ts';

const price = z.string().nullable().describe('Yuan for a kWh, with four decimals');

const tariffPeriod = z.object({
  fromSecond: z.int().describe('Since midnight in Shanghai'),
  toSecond: z.int().describe('Not included. The day ends at 86400'),
  electricityPrice: price,
  servicePrice: price,
  totalPrice: price,
  fromDay: z.iso.date().nullable(),
  toDay: z.iso.date().nullable(),
  kind: code.nullable().describe('The kind of charging that it is for. Null for any'),
});
export type TariffPeriod = z.output<typeof tariffPeriod>;

const tariffVersion = z.object({
  id: recordId,
  since: z.iso.date(),
  lastDay: z.iso
    .date()
    .nullable()
    .describe('Null until another takes over, and if it was replaced'),
  state: z
    .enum(['current', 'coming', 'past', 'replaced'])
    .describe('A replaced one gave way before it had held for a day'),
  receivedAt: instant,
});
export type TariffVersion = z.output<typeof tariffVersion>;

export const maxTariffVersions = 400;

export const getStationTariff = endpoint({
  method: 'GET',
  path: '/stations/{id}/tariff',
  summary: "A station's prices by time of day, and their history",
  access: 'station:read',
  input: byId.extend({ tariff: recordId.optional().describe("A version's `id`") }),
  output: z.object({
    periods: z
      .array(tariffPeriod)
      .describe("Today's, or all those of the version that is asked for"),
    versions: z.array(tariffVersion).describe(`The newest ${maxTariffVersions}, newest first`),
  }),
});

export const detailLabels = {
  township: { zh: '乡镇街道代码', en: 'Township code' },
  stationUniqueId: { zh: '站点全省唯一编码', en: 'Station province-wide code' },
  pileUniqueId: { zh: '充电桩全省唯一编码', en: 'Pile province-wide code' },
  connectorUniqueId: { zh: '充电枪全省唯一编码', en: 'Connector province-wide code' },
  gridAccount: { zh: '电网户号', en: 'Grid account' },
  capacity: { zh: '报装容量', en: 'Grid capacity' },
  serialNumber: { zh: '出厂编号', en: 'Factory serial number' },
  pileStatus: { zh: '充电桩使用状态', en: 'Pile operating status' },
  connectorStatus: { zh: '充电枪使用状态', en: 'Connector operating status' },
} satisfies Labels;
