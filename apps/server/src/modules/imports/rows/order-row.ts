import { byBand, statedBands } from '@evcs/domain/bands';
import { formatDecimal } from '@evcs/domain/decimal';
import type { Text } from '@evcs/domain/text';
import { dayMs, dayOf } from '@evcs/domain/time';
import { sum } from 'es-toolkit/math';
import { BadCell, isUnknown, shown } from '../cells/cell.ts';
import { timeOfDay } from '../cells/time.ts';
import { fullConnectorId } from '../columns/common-fields.ts';
import type { Field } from '../columns/field.ts';
import { orderFields as fields } from '../columns/order-fields.ts';
import { cutOff } from './cut-off.ts';
import { addsUp, mergedFigure } from './merged-cells.ts';
import type { TableRow } from './table-row.ts';

export type OrderRow = NonNullable<ReturnType<typeof readOrderRow>>;

const bandFields = byBand((band) => fields[`${band}Energy`]);
const statusFields = [fields.status, fields.paymentStatus];

/** Undefined when the row has problems. Only the orders in `withoutEnergy` may leave it unknown. */
export function readOrderRow(row: TableRow, withoutEnergy?: ReadonlySet<string>) {
  if (row.problems.length > 0) return undefined;
  if (row.source.merges) rejectMergedFigures(row);
  if (row.source.isOpenEnded) rejectCutFee(row);
  const station = row.read(fields.station) ?? row.read(fields.stationName);
  const pile = row.read(fields.pile) ?? row.read(fields.pileName);
  const connector = row.read(fields.connector) ?? connectorByName(row, pile ? null : station);
  const orderNo = row.read(fields.orderNo);
  const { startedAt, endedAt } = readTimes(row);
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
    energyWh: orderNo && withoutEnergy?.has(orderNo) ? row.read(fields.energy) : readEnergy(row),
    electricityFen,
    serviceFen,
    totalFen: row.read(fields.total) ?? bothFees,
    ...(bothFees !== null && row.read(fields.total) === null && { isTotalImplied: true }),
    bands: statedBands((band) => row.figure(bandFields[band])),
    refundFen: readRefund(row),
    ...readStop(row),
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

/** A cause that is none of the platform's reasons is kept in the file's own words. */
function readStop(row: TableRow) {
  const stopReason = row.read(fields.stopReason);
  const words = stopReason === null ? row.textOf(fields.stopReason) : '';
  return { stopReason, stopText: isUnknown(words) ? undefined : shown(words) };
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
  const [electricity = null, service = null, stated = null] = [
    electricityFee,
    serviceFee,
    total,
  ].map((fee) => row.read(fee));
  if (!last || electricity === null || service === null || stated === null) return;
  const lacking = (last === total ? 1 : -1) * (electricity + service - stated);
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

const unbilled = (word: string): Text => ({
  zh: `已跳过：状态为“${word}”，没有账单`,
  en: `skipped: its status is "${word}", so it has no bill`,
});

/** Why a row is no bill: its status says that the charge was cancelled or is not over. */
export function whyUnbilled(row: TableRow): Text | undefined {
  for (const field of statusFields) {
    const billing = row.peek(field);
    // An order in error has a held bill, or else went silent before it had an end.
    const isSilent = billing === 'inError' && isUnknown(row.textOf(fields.end));
    if (billing === 'skipped' || isSilent) return unbilled(shown(row.textOf(field)));
  }
  return undefined;
}

/** A file without a column of energy may give it by time of use. */
function readEnergy(row: TableRow): number | null {
  const bands = row.has(fields.energy)
    ? []
    : Object.values(bandFields).flatMap((field) => row.read(field) ?? []);
  return bands.length > 0 ? sum(bands) : row.require(fields.energy);
}

const refundLine: Text = {
  zh: '是单独一行的退款；请把退款金额写在原订单那一行的“退款”列中',
  en: 'is a refund on a line of its own; put it in a column "Refund" on the line of its order',
};

/** Undefined where the file does not say. Systems differ on whether a refund has a minus sign. */
function readRefund(row: TableRow): number | 'all' | undefined {
  const billings = statusFields.map((field) => row.read(field));
  const isRefund = billings.includes('refunded') || billings.includes('partlyRefunded');
  if (isRefund && (row.figure(fields.total) ?? 0) < 0) row.reject(refundLine, fields.total);
  const fen = row.read(fields.refund);
  if (fen) return Math.abs(fen);
  if (billings.includes('partlyRefunded')) {
    const cause = {
      zh: '是部分退款，但没有退款金额',
      en: 'says that a part was refunded, but the row gives no refund',
    };
    row.reject(cause, statusFields[billings.indexOf('partlyRefunded')]);
  }
  return billings.includes('refunded') ? 'all' : (fen ?? undefined);
}

/** A time of day takes its date from another column, and a missing end comes from the duration. */
function readTimes(row: TableRow) {
  const { start, end, date, endDate, duration } = fields;
  const withDay = (field: typeof start, dateField: typeof date) => {
    const clock = row.has(dateField) ? timeOfDay(row.textOf(field)) : undefined;
    const day = clock === undefined ? null : row.require(dateField);
    return day ? `${dayOf(day)} ${clock}` : undefined;
  };
  const startedAt = row.require(start, withDay(start, date));
  if (row.has(duration) && isUnknown(row.textOf(end))) {
    const seconds = row.require(duration);
    const isKnown = startedAt && seconds !== null;
    return { startedAt, endedAt: isKnown ? new Date(startedAt.getTime() + seconds * 1000) : null };
  }

  const clock = row.peek(end) instanceof BadCell ? timeOfDay(row.textOf(end)) : undefined;
  if (clock === undefined || row.read(endDate) || !startedAt) {
    return { startedAt, endedAt: row.require(end, withDay(end, endDate)) };
  }
  // Without a date of its own, the end is the first such time of day after the start.
  const sameDay = row.require(end, `${dayOf(startedAt)} ${clock}`);
  const ms = sameDay && (sameDay.getTime() - startedAt.getTime() + 2 * dayMs) % dayMs;
  return { startedAt, endedAt: ms === null ? null : new Date(startedAt.getTime() + ms) };
}
