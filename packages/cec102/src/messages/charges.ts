import { chargeProgress, connectorStatus, payChannel } from '@evcs/domain/enums';
import { LosslessNumber } from 'lossless-json';
import type { Findings } from '../findings.ts';
import {
  type Codec,
  expected,
  figure,
  list,
  needed,
  optional,
  optionalFigure,
  record,
  type ValueOf,
} from '../reading/codec.ts';
import { isObject, scalarText } from '../reading/json.ts';
import { time } from '../reading/times.ts';
import {
  anyCode,
  bandWh,
  code,
  count,
  fen,
  id,
  openCode,
  percent,
  price,
  text,
  voltsOrAmps,
  wh,
} from '../reading/values.ts';

export const orderNo = needed('StartChargeSeq', id);
export const stage = expected('StartChargeSeqStat', code(chargeProgress));
/**
 * Set when the sender used the name OrderNo. Such a sender retries until a reply echoes that field.
 */
export const echo = { echoOrderNo: optional('OrderNo', id) };

const period = record({
  startedAt: needed('DetailStartTime', time),
  endedAt: needed('DetailEndTime', time),
  electricityPrice: optional('ElecPrice', price),
  servicePrice: optional('SevicePrice', price),
  energyWh: expected('DetailPower', wh),
  electricityFen: optional('DetailElecMoney', fen),
  serviceFen: optional('DetailSeviceMoney', fen),
});

const common = {
  orderNo,
  ...echo,
  periodCount: optional('SumPeriod', count),
  periods: optional('ChargeDetails', list(period, { skipBad: true })),
  // The standard lacks these fields, but some operators send them.
  stationCode: optional('StationID', id),
  pileCode: optional('EquipmentID', id),
  phone: optional('Phone', text),
  plate: optional('LicensePlate', text),
  vin: optional('VIN', text),
};

const plainProgress = record(
  {
    ...common,
    stage,
    connectorCode: expected('ConnectorID', id),
    connectorStatus: expected('ConnectorStatus', code(connectorStatus)),
    currentA: expected('CurrentA', voltsOrAmps),
    currentB: optional('CurrentB', voltsOrAmps),
    currentC: optional('CurrentC', voltsOrAmps),
    voltageA: expected('VoltageA', voltsOrAmps),
    voltageB: optional('VoltageB', voltsOrAmps),
    voltageC: optional('VoltageC', voltsOrAmps),
    soc: expected('Soc', percent),
    startedAt: expected('StartTime', time),
    sampledAt: expected('EndTime', time),
    energyWh: expected('TotalPower', wh),
    electricityFen: optional('ElecMoney', fen),
    serviceFen: optional('SeviceMoney', fen),
    totalFen: optional('TotalMoney', fen),
  },
  'progress',
);

/** OrderStatus has three states beyond StartChargeSeqStat's, whose own 5 means "unknown". */
const orderStates = [
  { status: 5, mishap: 'suspended', stage: chargeProgress.code.charging },
  { status: 6, mishap: 'endedAbnormally', stage: chargeProgress.code.ended },
  { status: 7, mishap: 'failedToStart', stage: chargeProgress.code.ended },
] as const;

export type Mishap = (typeof orderStates)[number]['mishap'];

/** Reads those states as a stage of the standard's, with the mishap beside it. */
export function withMishap<Report extends { stage?: number }>(
  codec: Codec<Report>,
): Codec<Report & { mishap?: Mishap }> {
  return {
    read(raw, field, findings) {
      const key =
        isObject(raw) &&
        raw.StartChargeSeqStat == null &&
        Object.keys(raw).find((name) => /^orderstatus$/i.test(name));
      const state =
        key && orderStates.find(({ status }) => String(status) === scalarText(raw[key]));
      if (!state) return codec.read(raw, field, findings);
      const report = codec.read(
        { ...raw, [key]: new LosslessNumber(String(state.stage)) },
        field,
        findings,
      );
      return report && { ...report, mishap: state.mishap };
    },
    write(report, dialect) {
      const hasStates = dialect.fields.progress?.StartChargeSeqStat === 'OrderStatus';
      const state = hasStates
        ? orderStates.find(({ mishap }) => mishap === report.mishap)
        : undefined;
      return codec.write(state ? { ...report, stage: state.status } : report, dialect);
    },
  };
}

export const progress = withMishap(plainProgress);

/** One of our reasons, an operator's own small code, or a pile's own code, which only StopDesc explains. */
const stopCause: Codec<number | string> = {
  read: (raw, field, findings) =>
    openCode.read(raw, field, findings) ?? anyCode.read(raw, field, findings),
  write: (cause) => cause,
};

const billFields = {
  ...common,
  connectorCode: expected('ConnectorID', id),
  startedAt: needed('StartTime', time),
  endedAt: needed('EndTime', time),
  energyWh: figure('TotalPower', wh),
  electricityFen: figure('TotalElecMoney', fen),
  serviceFen: figure('TotalSeviceMoney', fen),
  totalFen: figure('TotalMoney', fen),
  stopCause: expected('StopReason', stopCause),
  // The standard lacks these fields, but some operators send them.
  meterStartWh: optional('MeterValueStart', wh),
  meterEndWh: optional('MeterValueEnd', wh),
  cuspWh: optional('CuspElect', bandWh),
  peakWh: optional('PeakElect', bandWh),
  flatWh: optional('FlatElect', bandWh),
  valleyWh: optional('ValleyElect', bandWh),
  paidFen: optional('PaymentAmount', fen),
  paidAt: optional('PayTime', time),
  payChannel: optional('PayChannel', code(payChannel)),
  discount: optional('DiscountInfo', text),
  stopText: optional('StopDesc', text),
};

const plainBill = record(billFields, 'bill');
type SentBill = ValueOf<typeof plainBill>;
export type Bill = Omit<SentBill, 'stopCause'> & {
  stopReason?: number;
  /** The pile's own code for the stop, where that is no small number. */
  stopCode?: string;
  /** Its fees had more than two decimals, and miss the total by a fen only because each was rounded. */
  hasRoundedFees?: boolean;
};
export type Progress = ValueOf<typeof progress>;

/** Each figure, and by how much rounding one period can move it. */
const sums = [
  ['energyWh', 'DetailPower', 10],
  ['electricityFen', 'DetailElecMoney', 1],
  ['serviceFen', 'DetailSeviceMoney', 1],
] as const;

function checkPeriods(sent: SentBill, findings: Findings): void {
  const { periods = [] } = sent;
  for (const [name, wire, rounding] of sums) {
    // An absent figure makes the gap NaN, which is no disagreement.
    const gap = periods.reduce((left, part) => left - (part[name] ?? NaN), sent[name] ?? NaN);
    if (periods.length > 0 && Math.abs(gap) > rounding * periods.length) {
      findings.note('detailsDisagree', wire, `${sent.orderNo}: ${wire}`);
    }
  }
}

function hasRoundedFees(
  { electricityFen = NaN, serviceFen = NaN, totalFen = NaN }: SentBill,
  raw: unknown,
): boolean {
  if (Math.abs(electricityFen + serviceFen - totalFen) !== 1 || !isObject(raw)) return false;
  return Object.entries(raw).some(
    ([key, value]) => /money$/i.test(key) && /\.\d\d0*[1-9]/.test(scalarText(value) ?? ''),
  );
}

const checked = (codec: Codec<SentBill>): Codec<Bill> => ({
  read(raw, field, findings) {
    const sent = codec.read(raw, field, findings);
    if (!sent) return undefined;
    checkPeriods(sent, findings);
    const { stopCause: cause, ...rest } = sent;
    const read: Bill = rest;
    if (typeof cause === 'number') read.stopReason = cause;
    if (typeof cause === 'string') read.stopCode = cause;
    if (hasRoundedFees(sent, raw)) read.hasRoundedFees = true;
    return read;
  },
  write: (given, dialect) =>
    codec.write({ ...given, stopCause: given.stopCode ?? given.stopReason }, dialect),
});

export const bill = checked(plainBill);

export const bonusBill = checked(
  record({
    ...billFields,
    electricityFen: optionalFigure('TotalElecMoney', fen),
    serviceFen: optionalFigure('TotalSeviceMoney', fen),
  }),
);

export const orderInfo = checked(
  record({
    ...billFields,
    energyWh: figure('Elect', wh),
    electricityFen: figure('ElectMoney', fen),
    serviceFen: figure('ServiceMoney', fen),
    totalFen: figure('Money', fen),
    stopCause: optional('StopReason', stopCause),
    phone: optional('MobileNumber', text),
  }),
);
