import {
  type Bill as SentBill,
  type EquipmentAlarm,
  type InterfaceName,
  limits,
  type ReplyOf,
  type RequestOf,
  type Station,
  type StationPower,
} from '@evcs/cec102';
import { minuteMs } from '@evcs/domain/time';
import { uniqBy } from 'es-toolkit/array';
import { type Owned, ownedBy } from '../../platform/db/owned.ts';
import { RateLimiter } from '../../platform/rates/rate-limiter.ts';
import type { Services } from '../../platform/services.ts';
import { recordStatuses, type StatusReport } from '../assets/index.ts';
import { type AlarmReport, recordEquipmentAlarms } from '../equipment-alarms/index.ts';
import { pullStationsJob } from '../links/index.ts';
import type { MessageEntry, QualityFinding } from '../messages/index.ts';
import type { Link } from '../operators/index.ts';
import {
  advanceOrders,
  type Bill,
  type BillOutcome,
  bookBills,
  type Dispute,
  type OrderCheck,
  type OrderReport,
  reconcileOrders,
} from '../orders/index.ts';
import { type PowerReport, recordPower } from '../power/index.ts';
import { batched } from './batching/batcher.ts';
import { batchLimits } from './batching/message-queue.ts';
import { createScheduler } from './batching/scheduler.ts';
import { ClockWatch } from './clock-watch.ts';
import { describeBills, isDisputed, toBill } from './read-bills.ts';
import { type ReceivedStation, receiveStations, refuseOutdated } from './receive-stations.ts';

/** Below this many bills, a second transaction costs more than it saves. */
const billsHalvedFrom = 24;

/** How one message's payloads turned out. */
interface Handled<Reply> extends Partial<
  Pick<MessageEntry, 'result' | 'cause' | 'booked' | 'held' | 'findings'>
> {
  /** There is one reply for each payload, or one for them all. */
  replies: Reply[];
}

export interface Sender {
  link: Link;
  /** When a replayed message first came. */
  firstReceivedAt?: Date;
}

export type PushHandlers = {
  [Name in InterfaceName]?: (
    items: RequestOf<Name>[],
    sender: Sender,
  ) => Promise<Handled<ReplyOf<Name>>>;
};

/**
 * Creates the handler of each push: its payloads wait for a batch, and one use case commits the
 * batch. An interface without a handler is one that only operators serve. With `dryRun`, for a link
 * in testing, payloads are checked for findings and nothing is stored.
 */
export function createPushHandlers(
  services: Services,
  { dryRun }: { dryRun: boolean },
): PushHandlers {
  const { db, jobs, log, now } = services;
  const schedule = createScheduler();
  const onFailure = (err: unknown) =>
    log.warn({ err }, 'a shared batch failed, and is written in parts');
  /** A transaction costs as much as dozens of messages, so operators share one for the busy kinds. */
  const inSharedBatches = <Item extends object, Outcome>(
    write: (operatorId: string | undefined, items: Owned<Item>[]) => Promise<Outcome[]>,
    halvedFrom?: number,
  ) =>
    batched<Item, Outcome>((operatorId, items) => write(operatorId, ownedBy(operatorId, items)), {
      shared: dryRun
        ? undefined
        : { schedule, onFailure, halvedFrom, write: (items) => write(undefined, items) },
    });
  const pulls = new RateLimiter({ max: 1, periodMs: 5 * minuteMs }, now);
  const updateTimes = new ClockWatch('UpdateTime');

  const storeStations = batched<Station, ReceivedStation>(
    (operatorId, stations) => receiveStations(services, { operatorId, stations, dryRun }),
    { limits: { ...batchLimits, written: 100 } },
  );
  const storeStatuses = inSharedBatches<StatusReport, string>(async (operatorId, statuses) =>
    dryRun ? [] : recordStatuses(services, { operatorId, statuses }),
  );
  const storeReports = inSharedBatches<OrderReport, never>(async (operatorId, reports) => {
    if (!dryRun) await advanceOrders(services, { operatorId, reports });
    return [];
  });
  const storeBills = inSharedBatches<Bill, BillOutcome>(
    (operatorId, bills) => bookBills(services, { operatorId, bills, source: 'feed', dryRun }),
    billsHalvedFrom,
  );
  const storeChecks = batched<OrderCheck, Dispute[]>(
    async (operatorId, checks) =>
      dryRun
        ? []
        : Array.fromAsync(checks, (check) => reconcileOrders(services, { operatorId, check })),
    // One check can list ten thousand orders.
    { limits: { ...batchLimits, written: 1, waiting: 1000 } },
  );
  const storePower = batched<PowerReport, QualityFinding[]>(
    (operatorId, reports) => recordPower(services, { operatorId, reports, dryRun }),
    { limits: { ...batchLimits, waiting: limits.powerStations } },
  );
  const storeAlarms = batched<AlarmReport, QualityFinding[]>((operatorId, reports) =>
    recordEquipmentAlarms(services, { operatorId, reports, dryRun }),
  );

  /** Takes a message whatever its payloads' findings, and lists each kind of finding once. */
  const receiveWithFindings =
    <Item>(
      store: (id: string, items: (Item & { arrivedAt: Date })[]) => Promise<QualityFinding[][]>,
    ) =>
    async (items: Item[], { link, firstReceivedAt: arrivedAt = now() }: Sender) => {
      const outcomes = await store(
        link.id,
        items.map((item) => ({ ...item, arrivedAt })),
      );
      const findings = uniqBy(outcomes.flat(), ({ kind, field }) => `${kind} ${field}`);
      return { replies: [{ ok: true }], findings };
    };

  const receiveReports =
    (kind: OrderReport['kind']) =>
    async <Item extends { orderNo: string }>(items: Item[], { link }: Sender) => {
      await storeReports(
        link.id,
        items.map((item) => ({ ...item, kind })),
      );
      return { replies: items.map((item) => ({ ...item, ok: true, failReason: 0 })) };
    };

  async function receiveBills(bills: SentBill[], { link }: Sender) {
    const outcomes = await storeBills(
      link.id,
      bills.map((bill) => toBill(bill, services.config.EVCS_TARIFF_BANDS)),
    );
    return {
      ...describeBills(outcomes),
      // A disputed bill is sent again until it is confirmed. A dry run stores nothing by which to
      // recognise that repeat, so it confirms every bill.
      replies: bills.map((bill, index) => ({
        ...bill,
        ok: true,
        confirmResult: !dryRun && isDisputed(outcomes[index]) ? 1 : 0,
      })),
    };
  }

  return {
    notification_charge_order_info: receiveBills,
    notification_charge_order_info_for_bonus: receiveBills,
    notification_orderInfo: receiveBills,
    notification_start_charge_result: receiveReports('start'),
    notification_equip_charge_status: receiveReports('progress'),
    notification_stop_charge_result: receiveReports('stop'),
    notification_realtime_power_info: receiveWithFindings<StationPower>(storePower),
    notification_alarmInfo: receiveWithFindings<EquipmentAlarm>(storeAlarms),

    async notification_stationInfo(stations, { link, firstReceivedAt }) {
      if (firstReceivedAt) await refuseOutdated(db, link.id, stations, firstReceivedAt);
      const outcomes = await storeStations(link.id, stations);
      return { replies: [{ ok: true }], findings: outcomes.flatMap(({ findings }) => findings) };
    },

    async notification_stationStatus(statuses, { link, firstReceivedAt }) {
      const arrivedAt = firstReceivedAt ?? now();
      const outcomes = await storeStatuses(
        link.id,
        statuses.map((status) => ({
          ...status,
          at: firstReceivedAt,
          stampedAt: status.updatedAt,
        })),
      );
      const skew = updateTimes.check(link.id, () => statuses.at(-1)?.updatedAt, arrivedAt);
      const code = statuses[outcomes.indexOf('unknownConnector')]?.connectorCode;
      if (code === undefined) return { replies: [{ ok: true }], findings: skew };
      if (link.baseUrl && link.urlsApproved && pulls.allow(link.id)) {
        await jobs.enqueue(db, pullStationsJob, { operatorId: link.id });
      }
      return {
        replies: [{ ok: false }],
        result: 'dropped',
        cause: { zh: `充电枪 ${code} 不存在`, en: `There is no connector ${code}` },
        findings: [
          ...skew,
          { kind: 'unknownConnector', field: 'ConnectorID', example: `ConnectorID: "${code}"` },
        ],
      };
    },

    async check_charge_orders(checks, { link }) {
      const outcomes = await storeChecks(link.id, checks);
      const replies = checks.map((check, index) => {
        const disputes = outcomes[index] ?? [];
        return {
          ...check,
          disputes,
          disputeCount: disputes.length,
          energyWh: disputes.reduce((sum, { energyWh }) => sum + (energyWh ?? 0), 0),
          totalFen: disputes.reduce((sum, { totalFen }) => sum + (totalFen ?? 0), 0),
        };
      });
      return { replies };
    },
  };
}
