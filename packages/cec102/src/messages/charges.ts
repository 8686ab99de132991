import { chargeProgress, connectorStatus } from '@evcs/domain/enums';
import type { Findings } from '../findings.ts';
import {
  type Codec,
  convert,
  expected,
  figure,
  list,
  needed,
  optional,
  optionalFigure,
  record,
  type ValueOf,
} from '../reading/codec.ts';
import { time } from '../reading/times.ts';
import {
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

export const progress = record({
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
});

const billFields = {
  ...common,
  connectorCode: expected('ConnectorID', id),
  startedAt: needed('StartTime', time),
  endedAt: needed('EndTime', time),
  energyWh: figure('TotalPower', wh),
  electricityFen: figure('TotalElecMoney', fen),
  serviceFen: figure('TotalSeviceMoney', fen),
  totalFen: figure('TotalMoney', fen),
  stopReason: expected('StopReason', openCode),
  // The standard lacks these fields, but some operators send them.
  meterStartWh: optional('MeterValueStart', wh),
  meterEndWh: optional('MeterValueEnd', wh),
  cuspWh: optional('CuspElect', wh),
  peakWh: optional('PeakElect', wh),
  flatWh: optional('FlatElect', wh),
  valleyWh: optional('ValleyElect', wh),
  /** 1 Alipay, 2 WeChat: not the numbering of our own pay methods. */
  payChannel: optional('PayChannel', openCode),
};

const plainBill = record(billFields);
export type Bill = ValueOf<typeof plainBill>;
export type Progress = ValueOf<typeof progress>;

/** Each figure, and by how much rounding one period can move it. */
const sums = [
  ['energyWh', 'DetailPower', 10],
  ['electricityFen', 'DetailElecMoney', 1],
  ['serviceFen', 'DetailSeviceMoney', 1],
] as const;

function checkPeriods(sent: Bill, findings: Findings): Bill {
  const { periods = [] } = sent;
  for (const [name, wire, rounding] of sums) {
    // An absent figure makes the gap NaN, which is no disagreement.
    const gap = periods.reduce((left, part) => left - (part[name] ?? NaN), sent[name] ?? NaN);
    if (periods.length > 0 && Math.abs(gap) > rounding * periods.length) {
      findings.note('detailsDisagree', wire, `${sent.orderNo}: ${wire}`);
    }
  }
  return sent;
}

const checked = (codec: Codec<Bill>) => convert(codec, checkPeriods, (sent) => sent);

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
    stopReason: optional('StopReason', openCode),
    phone: optional('MobileNumber', text),
  }),
);
