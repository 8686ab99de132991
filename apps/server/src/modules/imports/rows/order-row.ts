import { formatDecimal } from '@evcs/domain/decimal';
import { orderStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { isUnknown } from '../cells/cell.ts';
import { fullConnectorId } from '../columns/common-fields.ts';
import type { Field } from '../columns/field.ts';
import { orderFields as fields } from '../columns/order-fields.ts';
import { cutOff } from './cut-off.ts';
import { addsUp, mergedFigure } from './merged-cells.ts';
import type { TableRow } from './table-row.ts';

export type OrderRow = NonNullable<ReturnType<typeof readOrderRow>>;

/** Undefined when the row has problems. Only the orders in `withoutEnergy` may leave it unknown. */
export function readOrderRow(row: TableRow, withoutEnergy?: ReadonlySet<string>) {
  if (row.source.merges) rejectMergedFigures(row);
  if (row.source.isOpenEnded) rejectCutFee(row);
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
    energyWh:
      orderNo && withoutEnergy?.has(orderNo) ? row.read(fields.energy) : row.require(fields.energy),
    electricityFen,
    serviceFen,
    totalFen: row.read(fields.total) ?? bothFees,
    ...(bothFees !== null && row.read(fields.total) === null && { isTotalImplied: true }),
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

function rejectMergedFigures(row: TableRow): void {
  for (const field of Object.values<Field>(fields).filter(addsUp)) {
    if (!isUnknown(row.mergeOf(field)?.text.trim() ?? '')) row.reject(mergedFigure, field);
  }
}

/**
 * Rejects a last row whose amount is only the first digits of what the other two amounts make it, because
 * the file was cut off there.
 */
function rejectCutFee(row: TableRow): void {
  const { electricityFee, serviceFee, total } = fields;
  const last = [electricityFee, serviceFee, total].find((field) => row.stopsIn(field));
  const [electricity = null, service = null, sum = null] = [electricityFee, serviceFee, total].map(
    (fee) => row.read(fee),
  );
  if (!last || electricity === null || service === null || sum === null) return;
  const lacking = (last === total ? 1 : -1) * (electricity + service - sum);
  const whole = (row.read(last) ?? 0) + lacking;
  const digits = row.textOf(last).normalize('NFKC').replaceAll(/\D/g, '');
  if (lacking <= 0 || !String(whole).padStart(3, '0').startsWith(digits)) return;
  const yuan = formatDecimal(whole, 2);
  const sign = {
    zh: `按其余两项金额应为 ${yuan} 元`,
    en: `should be ${yuan} yuan by the other two amounts`,
  };
  row.reject(cutOff(sign), last);
}

/** Every station has a 1号枪, so such a name stands for an id only together with its station. */
function connectorByName(row: TableRow, station: string | null): string | null {
  const name = row.read(fields.connectorName);
  const isLocal = name !== null && /\p{Script=Han}/u.test(name) && !name.includes('/');
  return isLocal && station ? `${station.normalize('NFKC')}/${name}` : name;
}

function statusOf(text: string): number | undefined {
  if (/^(订单)?已?(取消|作废|撤销)$|^(canceled|void|voided)$/i.test(text))
    return orderStatus.code.cancelled;
  if (/^(进行中|正在充电|in progress)$/i.test(text)) return orderStatus.code.charging;
  // A number here is another system's code, which does not mean the same as ours.
  return /\d/.test(text) ? undefined : orderStatus.parse(text);
}

/** Why a row is no bill: its status says that the charge was cancelled or is not over. */
export function whyUnbilled(row: TableRow): Text | undefined {
  const status = statusOf(row.read(fields.status) ?? '');
  // An order in error has a held bill, or else went silent before it had an end.
  const isSilent = status === orderStatus.code.inError && row.read(fields.end) === null;
  if (status === undefined || (status > orderStatus.code.awaitingBill && !isSilent))
    return undefined;
  const { zh, en } = orderStatus.label(status);
  return {
    zh: `已跳过：订单状态为“${zh}”，还没有账单`,
    en: `skipped: its status is "${en}", so it has no bill`,
  };
}
