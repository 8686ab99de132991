/**
 * Fields that the protocol's reader understands and the platform has no use for. Sending them is no fault,
 * but they are listed beside the unknown fields, so that nothing is acknowledged and dropped unseen.
 */
import type { Bill, InterfaceName, Progress, ReplyOf, RequestOf } from '@evcs/cec102';
import type { QualityFinding } from './finding-kinds.ts';

/** Values by their field's name in the protocol. */
type Unused = Record<string, unknown>;

const ofBill = (bill: Bill): Unused => ({ SumPeriod: bill.periodCount });

/** A connector's status comes from its own message, and the periods and the driver from the bill. */
const ofProgress = (progress: Progress): Unused => ({
  ConnectorStatus: progress.connectorStatus,
  SumPeriod: progress.periodCount,
  ChargeDetails: progress.periods,
  Phone: progress.phone,
  LicensePlate: progress.plate,
  VIN: progress.vin,
});

const inPushes: { [Name in InterfaceName]?: (payload: RequestOf<Name>) => Unused } = {
  notification_start_charge_result: (start) => ({ IdentCode: start.identCode }),
  notification_equip_charge_status: ofProgress,
  notification_charge_order_info: ofBill,
  notification_charge_order_info_for_bonus: ofBill,
  notification_orderInfo: ofBill,
  check_charge_orders: (check) => ({
    StartTime: check.from,
    EndTime: check.to,
    OrderCount: check.orderCount,
    TotalOrderPower: check.energyWh,
    TotalOrderMoney: check.totalFen,
  }),
};

const inReplies: { [Name in InterfaceName]?: (reply: ReplyOf<Name>) => Unused } = {
  query_station_status: (page) => ({ Total: page.total }),
  query_station_stats: ({ stats }) => ({ EquipmentStatsInfos: stats.piles }),
  query_equip_business_policy: (policy) => ({ SumPeriod: policy.periodCount }),
  query_equip_charge_status: ofProgress,
};

function findingsOf(payloads: Unused[]): QualityFinding[] {
  const fields = new Set<string>();
  for (const payload of payloads) {
    for (const field in payload) if (payload[field] !== undefined) fields.add(field);
  }
  return Array.from(fields, (field) => ({ kind: 'unusedField', field, example: field }));
}

export function unusedInPush<Name extends InterfaceName>(
  name: Name,
  items: RequestOf<Name>[],
): QualityFinding[] {
  const unusedOf: (typeof inPushes)[Name] = inPushes[name];
  return unusedOf ? findingsOf(items.map((item) => unusedOf(item))) : [];
}

export function unusedInReply<Name extends InterfaceName>(
  name: Name,
  reply: ReplyOf<Name>,
): QualityFinding[] {
  const unusedOf: (typeof inReplies)[Name] = inReplies[name];
  return unusedOf ? findingsOf([unusedOf(reply)]) : [];
}
