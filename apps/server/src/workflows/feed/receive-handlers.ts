import type { Bill, InterfaceName, ReplyOf, RequestOf } from '@evcs/cec102';
import type { MessageEntry } from '../../modules/feed/message-entry.ts';
import type { Link } from '../../modules/operators/read-link.ts';
import type { OrderReport } from '../../modules/orders/progress/report.ts';
import { describeBills, isDisputed, toBill } from './receive-bills.ts';
import type { Writers } from './receive-writers.ts';

export interface Handling {
  link: Link;
  writers: Writers;
  isTesting: boolean;
  /** When a replayed message first came. */
  firstReceivedAt?: Date;
}

interface Handled<Reply> extends Partial<
  Pick<MessageEntry, 'result' | 'cause' | 'booked' | 'held' | 'findings'>
> {
  /** One for each payload, or one for them all. */
  replies: Reply[];
}

type Handler<Name extends InterfaceName> = (
  items: RequestOf<Name>[],
  handling: Handling,
) => Promise<Handled<ReplyOf<Name>>>;

const reporting =
  (kind: OrderReport['kind']) =>
  async <Item extends { orderNo: string }>(items: Item[], { link, writers }: Handling) => {
    await writers.reports(
      link.id,
      items.map((item) => ({ ...item, kind })),
    );
    return { replies: items.map((item) => ({ ...item, ok: true, failReason: 0 })) };
  };

async function billing(bills: Bill[], { link, writers, isTesting }: Handling) {
  const outcomes = await writers.bills(link.id, bills.map(toBill));
  return {
    ...describeBills(outcomes),
    // A test leaves nothing by which to know a repeat, so a 1 would bring it back for ever.
    replies: bills.map((bill, index) => ({
      ...bill,
      ok: true,
      confirmResult: !isTesting && isDisputed(outcomes[index]) ? 1 : 0,
    })),
  };
}

/** What each push does. An interface that is not here is one that only operators answer. */
export const handlers: { [Name in InterfaceName]?: Handler<Name> } = {
  async notification_stationInfo(stations, { link, writers }) {
    const outcomes = await writers.stations(link.id, stations);
    return { replies: [{ ok: true }], findings: outcomes.flatMap(({ findings }) => findings) };
  },

  async notification_stationStatus(statuses, { link, writers, firstReceivedAt }) {
    const outcomes = await writers.statuses(
      link.id,
      statuses.map((status) => ({
        ...status,
        at: status.updatedAt ?? firstReceivedAt,
        isRounded: status.updatedAt !== undefined,
      })),
    );
    const code = statuses[outcomes.indexOf('unknownConnector')]?.connectorCode;
    if (code === undefined) return { replies: [{ ok: true }] };
    if (link.baseUrl && link.urlsApproved) await writers.pullStations(link.id);
    return {
      replies: [{ ok: false }],
      result: 'dropped',
      cause: { zh: `充电枪 ${code} 不存在`, en: `There is no connector ${code}` },
      findings: [
        { kind: 'unknownConnector', field: 'ConnectorID', example: `ConnectorID: "${code}"` },
      ],
    };
  },

  notification_start_charge_result: reporting('start'),
  notification_equip_charge_status: reporting('progress'),
  notification_stop_charge_result: reporting('stop'),
  notification_charge_order_info: billing,
  notification_charge_order_info_for_bonus: billing,
  notification_orderInfo: billing,

  async check_charge_orders(checks, { link, writers }) {
    const outcomes = await writers.checks(link.id, checks);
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
