import { PeerError } from '@evcs/cec102';
import { stopReason } from '@evcs/domain/enums';
import { addDays, formatDateTime, hourMs, startOfDay } from '@evcs/domain/time';
import { onMeter, plainBillOf } from '../world/bills.ts';
import { type Charge, chargesOf } from '../world/charges.ts';
import { leadingOperator } from '../world/operators.ts';
import { offlineCharger } from '../world/planted.ts';
import { between, seededRandom } from '../world/random.ts';
import type { World } from '../world/world.ts';
import { playAlarms, toSpokenBill } from './dialects.ts';
import type { LiveOperator } from './link-operator.ts';

type Push = LiveOperator['simulator']['push'];
type InjectedFault = (push: Push, charge: Charge) => Promise<unknown>;

const billing = 'notification_charge_order_info';

/** Copies a real charge into a bill that matches no charge of the generated world. */
const strayBill = (charge: Charge) => ({
  ...plainBillOf(charge),
  orderNo: `${charge.orderNo.slice(0, -6)}999999`,
});

const meterGlitch: InjectedFault = (push, charge) =>
  push(billing, { ...strayBill(charge), energyWh: charge.energyWh * 100 });

const clockSetBack: InjectedFault = (push, charge) =>
  push(billing, { ...strayBill(charge), startedAt: charge.endedAt, endedAt: charge.startedAt });

const meterRolledOver: InjectedFault = (push, charge) =>
  push(billing, { ...strayBill(charge), energyWh: -charge.energyWh });

const fenSentAsYuan: InjectedFault = (push, charge) => {
  const bill = strayBill(charge);
  return push(billing, {
    ...bill,
    electricityFen: bill.electricityFen * 100,
    serviceFen: bill.serviceFen * 100,
    totalFen: bill.totalFen * 100,
  });
};

const negativeSpotPrice: InjectedFault = (push, charge) => {
  const bill = strayBill(charge);
  return push(billing, { ...bill, electricityFen: -138, totalFen: bill.serviceFen - 138 });
};

const billedAgainWithDiscount: InjectedFault = async (push, charge) => {
  const bill = plainBillOf(charge);
  await push(billing, toSpokenBill(charge));
  await push(billing, { ...bill, serviceFen: 0, totalFen: bill.electricityFen });
};

/**
 * Sends a correct bill in a form that the standard does not know, so that the data-quality page has
 * findings.
 */
const ownDialect: InjectedFault = (push, charge) => {
  const { orderNo, connectorCode, totalFen, ...bill } = plainBillOf(charge);
  const payload = {
    startChargeSeq: orderNo,
    ConnectorID: connectorCode,
    StarTime: formatDateTime(bill.startedAt),
    EndTime: formatDateTime(bill.endedAt),
    TotalPower: String(bill.energyWh / 1000),
    TotalElecMoney: bill.electricityFen / 100,
    TotalServiceMoney: bill.serviceFen / 100,
    TotalMoney: totalFen / 100,
  };
  return push(billing, JSON.stringify(payload));
};

const billWithoutNumber: InjectedFault = (push, { connector, endedAt }) =>
  push(billing, JSON.stringify({ ConnectorID: connector.code, EndTime: formatDateTime(endedAt) }));

const brokenJson: InjectedFault = (push, { connector }) =>
  push('notification_stationStatus', `{"ConnectorStatusInfo":{"ConnectorID":"${connector.code}",`);

const unlistedConnector: InjectedFault = (push, { pile }) =>
  push('notification_stationStatus', { connectorCode: `${pile.code}9`, status: 1 });

function mishapsOf({ operator }: LiveOperator): InjectedFault[] {
  if (operator === leadingOperator)
    return [meterGlitch, billWithoutNumber, ownDialect, unlistedConnector];
  if (!operator.isCareless) return [];
  return [
    clockSetBack,
    meterRolledOver,
    billedAgainWithDiscount,
    ownDialect,
    billWithoutNumber,
    brokenJson,
    unlistedConnector,
    fenSentAsYuan,
    negativeSpotPrice,
  ];
}

/** The offline charger's operator knows of no charge, so its own daily total lacks this bill. */
async function billOfflineCharge(world: World, { operator, simulator }: LiveOperator, day: string) {
  const outlet = offlineCharger(world);
  if (outlet?.station.operator !== operator) return;
  const { station, pile, connector } = outlet;
  const startedAt = new Date(startOfDay(day).getTime() + 14 * hourMs);
  // An earlier release may have sent its own bill under this number.
  const filledUntil = world.filled?.get(operator.id)?.to;
  if (filledUntil && startedAt < filledUntil) return;
  const energyWh = onMeter(
    connector.ratedW * between(seededRandom('offline charge', day), 0.3, 0.6),
  );
  const bill = toSpokenBill({
    station,
    pile,
    connector,
    orderNo: `${operator.id}${day.replaceAll('-', '').slice(2)}140000888888`,
    startedAt,
    endedAt: new Date(startedAt.getTime() + hourMs),
    energyWh,
    stopReason: stopReason.code.user,
  });
  await simulator.push(billing, bill);
}

/** Some messages are meant to be refused, and all are once a visitor has frozen the operator. */
function allowRefusal(error: unknown): void {
  if (!(error instanceof PeerError)) throw error;
}

/**
 * Creates a day's problems for staff to handle, from the charges of the day before. The bills are the same
 * at every start.
 */
export async function injectFaults(world: World, live: LiveOperator, day: string): Promise<void> {
  const mishaps = mishapsOf(live);
  const charges = chargesOf(world, live.operator, startOfDay(addDays(day, -1)), startOfDay(day))
    .filter(({ energyWh }) => energyWh > 10_000)
    .slice(0, mishaps.length);
  for (const [index, charge] of charges.entries()) {
    await mishaps[index]?.(live.simulator.push, charge).catch(allowRefusal);
  }
  await billOfflineCharge(world, live, addDays(day, -1)).catch(allowRefusal);
  await playAlarms(live, day);
}
