import { orderStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { fullConnectorId } from './common-fields.ts';
import { orderFields as fields } from './order-fields.ts';
import type { TableRow } from './table-row.ts';

export type OrderRow = NonNullable<ReturnType<typeof readOrderRow>>;

/** Undefined when the row has problems. */
export function readOrderRow(row: TableRow) {
  const station = row.read(fields.station) ?? row.read(fields.stationName);
  const pile = row.read(fields.pile) ?? row.read(fields.pileName);
  const connector = row.read(fields.connector) ?? connectorByName(row, pile ? null : station);
  const orderNo = row.read(fields.orderNo);
  const startedAt = row.require(fields.start);
  const endedAt = row.require(fields.end);
  const electricityFen = row.read(fields.electricityFee);
  const serviceFen = row.read(fields.serviceFee);
  const bothFees =
    electricityFen === null || serviceFen === null ? null : electricityFen + serviceFen;
  const order = {
    orderNo,
    namedStation: station,
    pileCode: pile,
    connectorCode: fullConnectorId(pile, connector),
    city: row.read(fields.city),
    district: row.read(fields.district),
    energyWh: row.require(fields.energy),
    electricityFen,
    serviceFen,
    totalFen: row.read(fields.total) ?? bothFees,
    stopReason: row.read(fields.stopReason),
    phone: row.read(fields.phone),
    plate: row.read(fields.plate),
    vin: row.read(fields.vin),
  };
  if (row.problems.length === 0 && !(orderNo ?? station ?? pile ?? connector))
    row.reject(anonymous);
  return startedAt && endedAt && row.problems.length === 0
    ? { ...order, startedAt, endedAt }
    : undefined;
}

const anonymous: Text = {
  zh: '没有订单号，也没有可用来生成订单号的充电站、充电桩或充电枪',
  en: 'has no order number, and no station, pile or connector to derive one from',
};

/** Every station has a 1号枪, so such a name stands for an id only together with its station. */
function connectorByName(row: TableRow, station: string | null): string | null {
  const name = row.read(fields.connectorName);
  const isLocal = name !== null && /\p{Script=Han}/u.test(name) && !name.includes('/');
  return isLocal && station ? `${station}/${name}` : name;
}

/** Why a row is no bill: its status says that the charge was cancelled or is not over. */
export function whyUnbilled(row: TableRow): Text | undefined {
  const text = row.read(fields.status) ?? '';
  // Another system's numbers are not this one's codes.
  const status = /\d/.test(text) ? undefined : orderStatus.parse(text);
  if (status === undefined || status > orderStatus.code.awaitingBill) return undefined;
  const { zh, en } = orderStatus.label(status);
  return {
    zh: `已跳过：订单状态为“${zh}”，还没有账单`,
    en: `skipped: its status is "${en}", so it has no bill`,
  };
}
