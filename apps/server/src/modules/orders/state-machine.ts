/**
 * The life of an order, without I/O.
 *
 *   0 → 1 → 2 → 3 → 4    reports move it forward; silence makes it 5 until there is news
 *   0, 1 → -1            the start is refused
 *   any of those → 7     a bill, or 5 if the bill is held
 */
import { bandsAddUp } from '@evcs/domain/bands';
import { chargeProgress, orderStatus } from '@evcs/domain/enums';
import type { HoldReason, OrderSource } from '@evcs/domain/orders';
import type { OrderPlace } from '../assets/index.ts';
import type { NumberedBill } from './bills/bill.ts';
import { higherRefund, refundOf, withRefund } from './bills/stated-refund.ts';
import { withTextTimes } from './bills/stored-bill.ts';
import { placeOrder } from './place-order.ts';
import type { OrderReport, ProgressReport } from './progress/report.ts';
import type { BookedOrder, OpenOrder, StoredOrder } from './tables.ts';

const { cancelled, created, starting, charging, stopping, awaitingBill, inError, settled } =
  orderStatus.code;

/** A new order has no id until it is stored. */
export type Draft<Order = StoredOrder> = Omit<Order, 'id'> & { id?: number };

interface Origin {
  operatorId: string;
  source: OrderSource;
}

type Standing = Pick<StoredOrder, 'status' | 'billedAt'>;

export const activeStatuses = [created, starting, charging, stopping, awaitingBill];

const isActive = ({ status }: Standing): boolean => activeStatuses.includes(status);
export const isSilent = ({ status, billedAt }: Standing): boolean =>
  status === inError && !billedAt;
export const isHeld = ({ status, billedAt }: Standing): boolean => status === inError && !!billedAt;
export const mayBeCharging = (order: Standing): boolean =>
  isSilent(order) || (isActive(order) && order.status < awaitingBill);

/** No further bill is booked for it unless staff say so. */
export const isDecided = (order: Draft): boolean => order.closedAt !== null || isBooked(order);

export const newOrder = (orderNo: string, { operatorId, source }: Origin): Draft<OpenOrder> => ({
  operatorId,
  orderNo,
  source,
  status: created,
  stage: created,
  ...placeOrder(undefined, undefined),
  namedStation: null,
  pileCode: null,
  connectorCode: null,
  startedAt: null,
  endedAt: null,
  energyWh: null,
  electricityFen: null,
  serviceFen: null,
  totalFen: null,
  refundFen: 0,
  stopReason: null,
  details: null,
  periods: null,
  bands: null,
  holdReason: null,
  billedAt: null,
  closedAt: null,
  soc: null,
  voltage: null,
  current: null,
  sampledAt: null,
  plottedAt: null,
  lastSeenAt: null,
});

/** Returns the same object when the report changes nothing. */
export function afterReport(
  order: Draft<OpenOrder>,
  report: OrderReport,
  now: Date,
): Draft<OpenOrder> {
  if (!isActive(order) && !isSilent(order)) return order;
  const isRefusal = refusesStart(order, report);
  if (report.stage === chargeProgress.code.unknown && !isRefusal) return order;

  const next = {
    ...order,
    ...(report.kind === 'progress' && measured(order, report, now)),
    connectorCode: order.connectorCode ?? report.connectorCode ?? null,
    // Some operators' start time drifts from one report to the next.
    startedAt: order.startedAt ?? (report.kind === 'stop' ? null : (report.startedAt ?? null)),
    stage: Math.max(order.stage, stageOf(report)),
  };
  if (isRefusal) return { ...next, status: cancelled, lastSeenAt: now };
  const hasAdvanced = next.stage > order.stage || next.energyWh !== order.energyWh;
  // Without a time or a higher figure, newer progress cannot be told from an old message that was sent
  // again.
  if (isSilent(order) && !hasAdvanced && report.kind === 'progress' && !report.sampledAt) {
    return order;
  }
  const isNews = hasAdvanced || next.sampledAt?.getTime() !== order.sampledAt?.getTime();
  return isNews ? { ...next, status: next.stage, lastSeenAt: now } : next;
}

/** The standard's start result has no field for failure. Operators report one by saying that the charge has ended. */
function refusesStart(order: Draft<OpenOrder>, report: OrderReport): boolean {
  // A charge that has drawn energy did start, whatever is said later, and its bill is still due.
  if (report.mishap === 'failedToStart')
    return !order.energyWh && !(report.kind === 'progress' && report.energyWh);
  return (
    report.kind === 'start' &&
    order.stage <= starting &&
    (report.ok === false || report.stage === chargeProgress.code.ended)
  );
}

/** The protocol's stages 1 to 4 are our statuses 1 to 4. If a report has no stage, its kind decides. */
function stageOf(report: OrderReport): number {
  const { stage = 0 } = report;
  if (stage >= starting && stage <= awaitingBill) return stage;
  if (report.kind === 'stop' && report.ok) return awaitingBill;
  return report.kind === 'progress' && (report.energyWh ?? 0) > 0 ? charging : starting;
}

const highest = (known: number | null, reported = -1): number | null =>
  reported < 0 ? known : Math.max(known ?? 0, reported);

function measured(order: Draft<OpenOrder>, report: ProgressReport, now: Date) {
  // A sample that is dated in the future would make every correct sample after it look late.
  const sampledAt = report.sampledAt && report.sampledAt < now ? report.sampledAt : now;
  const isBehind = !report.sampledAt && (report.energyWh ?? Infinity) < (order.energyWh ?? 0);
  const isLatest = !isBehind && (!order.sampledAt || sampledAt >= order.sampledAt);
  return {
    namedStation: order.namedStation ?? report.stationCode ?? null,
    pileCode: order.pileCode ?? report.pileCode ?? null,
    energyWh: highest(order.energyWh, report.energyWh),
    electricityFen: highest(order.electricityFen, report.electricityFen),
    serviceFen: highest(order.serviceFen, report.serviceFen),
    totalFen: highest(order.totalFen, report.totalFen),
    ...(isLatest && {
      sampledAt,
      // An AC pile cannot read the battery, and says 0.
      soc: report.soc || order.soc,
      voltage: report.voltageA ?? order.voltage,
      current: report.currentA ?? order.current,
    }),
  };
}

interface Billing extends Origin {
  site: OrderPlace | undefined;
  holdReason: HoldReason | null;
  now: Date;
}

/** The bill replaces everything that reports said, so the order in which they arrived cannot matter. */
export function afterBill(
  order: Draft | undefined,
  {
    place,
    details,
    periods,
    bands,
    hasRoundedFees: _rounded,
    refundFen = 0,
    isTotalImplied: _implied,
    otherNames,
    ...figures
  }: NumberedBill,
  { operatorId, source, site, holdReason, now }: Billing,
): Draft {
  const isPlaced = order?.billedAt || order?.source === 'platform';
  const stated = details ?? order?.details ?? null;
  // Without the register, only this lets a later file that has just the station's name find the order.
  const stationAlias =
    !site?.stationId && otherNames?.station !== figures.namedStation && otherNames?.station;
  const billed: Draft = {
    id: order?.id,
    operatorId,
    // The bill's source decides which subsidies the order may earn, whoever reported its progress.
    source: order?.source === 'platform' ? 'platform' : source,
    status: holdReason ? inError : settled,
    ...figures,
    ...placeOrder(site, place ?? (isPlaced ? order : undefined)),
    refundFen: 0,
    details: stationAlias ? { stationAlias, ...stated } : stated,
    periods: periods?.length ? periods.map(withTextTimes) : null,
    bands: bands && bandsAddUp(bands, figures.energyWh) ? bands : null,
    holdReason,
    billedAt: now,
    closedAt: null,
  };
  if (billed.source === 'platform') return billed;
  return withRefund(billed, higherRefund(refundFen, order ? refundOf(order) : 0));
}

/** Unpaid, settled or refunded: the orders that statistics count. */
export const isBooked = <Order extends Pick<StoredOrder, 'status'>>(
  order: Order,
): order is Order & Pick<BookedOrder, 'startedAt' | 'endedAt'> =>
  order.status >= orderStatus.code.unpaid;
