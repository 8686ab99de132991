import { memberAccountLabels, transferKindLabels } from '@evcs/contract/wallets';
import { audienceProfiles } from '@evcs/domain/audiences';
import * as enums from '@evcs/domain/enums';
import { disputeReason, holdReasonLabels, orderSourceLabels } from '@evcs/domain/orders';
import { permissionProfiles } from '@evcs/domain/permissions';
import { builtInRoles } from '@evcs/domain/roles';
import type { Text } from '@evcs/domain/text';

const wordsOf = <Profile>(profiles: Record<string, Profile>, pick: (profile: Profile) => Text) =>
  Object.fromEntries(Object.entries(profiles).map(([key, profile]) => [key, pick(profile)]));

/** By `column`, or by `table.column`. */
const vocabularies: Record<string, Record<string, Text>> = {
  audience: wordsOf(audienceProfiles, ({ title }) => title),
  audiences: wordsOf(audienceProfiles, ({ title }) => title),
  permissions: wordsOf(permissionProfiles, ({ label }) => label),
  role_code: wordsOf<{ name: Text }>(builtInRoles, ({ name }) => name),
  source: orderSourceLabels,
  hold_reason: holdReasonLabels,
  'ledger_transfers.kind': transferKindLabels,
  'ledger_entries.account': {
    ...memberAccountLabels,
    received: { zh: '已收款项', en: 'Money received' },
    operator: { zh: '运营商', en: 'Operator' },
    budget: { zh: '补贴预算', en: 'Subsidy budget' },
  },
  'order_conflicts.state': {
    waiting: { zh: '待处理', en: 'Undecided' },
    accepted: { zh: '已采纳', en: 'Accepted' },
    dismissed: { zh: '已驳回', en: 'Dismissed' },
    replaced: { zh: '已被替换', en: 'Replaced' },
  },
  'member_orders.state': {
    started: { zh: '待出账', en: 'Awaiting bill' },
    linked: { zh: '已向运营商支付', en: 'Paid to the operator' },
    unpaid: { zh: '待支付', en: 'Unpaid' },
    paid: { zh: '钱包已支付', en: 'Paid from the wallets' },
  },
  'subsidies.closed_by': {
    refund: { zh: '全额退款', en: 'A full refund' },
    rebooking: { zh: '账单更正', en: 'A corrected bill' },
  },
  'operator_keys.direction': {
    inbound: { zh: '运营商调用平台', en: 'The operator calls the platform' },
    outbound: { zh: '平台调用运营商', en: 'The platform calls the operator' },
  },
  'accounts.status': {
    requested: { zh: '待审核', en: 'Awaiting review' },
    active: { zh: '正常', en: 'Active' },
    disabled: { zh: '已停用', en: 'Disabled' },
  },
  'announcements.status': {
    draft: { zh: '草稿', en: 'Draft' },
    published: { zh: '已发布', en: 'Published' },
    withdrawn: { zh: '已撤回', en: 'Withdrawn' },
  },
};

/** Likewise, for numeric codes. */
const enumerations: Record<string, enums.Enumeration> = {
  audit_status: enums.operatorAuditStatus,
  access_status: enums.operatorAccessStatus,
  link_mode: enums.linkMode,
  site_kind: enums.siteKind,
  reported_status: enums.stationStatus,
  station_type: enums.stationType,
  equipment_type: enums.equipmentType,
  stop_reason: enums.stopReason,
  key_customer: enums.keyCustomer,
  pay_method: enums.payMethod,
  'operators.type': enums.operatorType,
  'operator_applications.type': enums.operatorType,
  'stations.type': enums.stationType,
  'stations.status': enums.stationStatus,
  'piles.type': enums.equipmentType,
  'connectors.type': enums.connectorType,
  'open_orders.status': enums.orderStatus,
  'open_orders.stage': enums.orderStatus,
  'booked_orders.status': enums.orderStatus,
  'order_disputes.reason': disputeReason,
  'members.level': enums.userLevel,
  'member_cars.type': enums.carType,
  'recharges.status': enums.rechargeStatus,
  'subsidies.status': enums.subsidyStatus,
  'alarms.kind': enums.alarmKind,
  'alarms.status': enums.handleStatus,
  'tasks.status': enums.jobStatus,
};

export function labelOfCode(table: string, column: string, code: string): Text | undefined {
  const qualified = `${table}.${column}`;
  const enumeration = enumerations[qualified] ?? enumerations[column];
  return (
    enumeration?.label(Number(code)) ?? (vocabularies[qualified] ?? vocabularies[column])?.[code]
  );
}
