import { setImmediate } from 'node:timers/promises';
import { holdReasonLabels } from '@evcs/domain/orders';
import { type Place, placeOfName, type Province } from '@evcs/domain/regions';
import type { Text } from '@evcs/domain/text';
import { readAhead } from '../../../platform/read-ahead.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import {
  type Bill,
  type BillOutcome,
  bookBills,
  FileCharges,
  hasDerivedNumbers,
  type RefundProblem,
} from '../../orders/index.ts';
import { noteUnknownEnergy } from '../as-listed.ts';
import { checkFile, type ImportRequest } from '../check-file.ts';
import { checkOperator } from '../columns/common-fields.ts';
import type { Field } from '../columns/field.ts';
import { orderFields } from '../columns/order-fields.ts';
import { noteBatch } from '../history/batches.ts';
import { sharedPileChecker } from '../identity/known-equipment.ts';
import { orderFile } from '../kinds.ts';
import { findOtherOperators } from '../other-operators.ts';
import type { Position } from '../problem.ts';
import { addWarning, type ImportReport } from '../report.ts';
import { type OrderRow, readOrderRow, whyUnbilled } from '../rows/order-row.ts';
import type { TableRow } from '../rows/table-row.ts';
import { createDryRunTracker } from './dry-run.ts';
import { orderSummary } from './summaries.ts';

const batchSize = 2000;
/** The next batch is read while one is stored, whose statements go on only when the event loop has a turn. */
const rowsPerTurn = 100;

type Batch = { position: Position; bill: Bill }[];

/** Checks every row, then reads the file again and books it, one transaction per batch. */
export async function importOrders(
  services: Services,
  request: ImportRequest,
): Promise<ImportReport> {
  const { operatorId, importId, dryRun = false } = request;
  const otherOperators = await findOtherOperators(services.db, operatorId);
  const placeOf = placeFinder(services.province);
  const withoutEnergy = new Set<string>();
  const checkPile = await sharedPileChecker(services.db, operatorId);
  const hasDerived = await hasDerivedNumbers(services.db, operatorId);
  const file = new FileCharges();
  const readOrder = (row: TableRow) => {
    checkOperator(row, otherOperators);
    const order = readOrderRow(row, withoutEnergy);
    if (order) checkPile(row, order);
    return order && row.problems.length === 0
      ? { ...order, otherNames: otherNamesOf(row) }
      : undefined;
  };

  const unknownCities = new Set<string>();
  const { report, readAgain } = await checkFile(orderFile, request, async (row, checked) => {
    const unbilled = whyUnbilled(row);
    if (unbilled) {
      checked.unchanged += 1;
      return addWarning(checked, { ...row.position, cause: unbilled });
    }
    await noteUnknownEnergy(services.db, operatorId, row, withoutEnergy);
    const order = readOrder(row);
    if (order && (hasDerived || order.orderNo === null)) file.add(order);
    if (!order?.city || placeOf(order) || unknownCities.has(order.city)) return;
    unknownCities.add(order.city);
    addWarning(checked, { ...row.position, value: order.city, cause: unknownCity });
  });
  if (report.questions.length > 0 || (report.refused && !dryRun)) return report;

  const total = report.read - report.rejected - report.unchanged;
  const rehearse = createDryRunTracker();
  const summary = orderSummary();
  const { db } = services;
  const billedAt = services.now();
  let done = 0;
  const store = async (batch: Batch) => {
    request.signal?.throwIfAborted();
    const bills = batch.map(({ bill }) => bill);
    const booked = await bookBills(
      { db, now: () => billedAt },
      {
        operatorId,
        source: 'file',
        bills,
        dryRun,
        file,
        onStored: async (tx, outcomes) => {
          if (importId !== undefined) await noteBatch(tx, importId, outcomes, billedAt);
        },
      },
    );
    for (const [index, { position, bill }] of batch.entries()) {
      const outcome = booked[index];
      if (outcome && count(report, position, dryRun ? rehearse(bill, outcome) : outcome))
        summary.add(bill, outcome);
    }
    done += batch.length;
    request.onProgress?.({ phase: 'storing', done, total });
  };

  async function* readBatches(): AsyncGenerator<Batch> {
    let batch: Batch = [];
    let read = 0;
    for await (const row of readAgain()) {
      const order = whyUnbilled(row) ? undefined : readOrder(row);
      if (!order) continue;
      batch.push({ position: row.position, bill: toBill(order, placeOf(order)) });
      if (++read % rowsPerTurn === 0) await setImmediate();
      if (batch.length < batchSize) continue;
      yield batch;
      batch = [];
    }
    if (read !== total) throw new Refusal(409, fileChanged);
    if (batch.length > 0) yield batch;
  }
  for await (const batch of readAhead(readBatches())) await store(batch);
  return { ...report, summary: await summary.result(db) };
}

function toBill(order: OrderRow, place: Place | undefined): Bill {
  const { city: _city, district: _district, phone, plate, vin, stopText, ...figures } = order;
  const details = {
    phone: phone ?? undefined,
    plate: plate ?? undefined,
    vin: vin ?? undefined,
    stopText,
  };
  return { ...figures, place, details: (phone ?? plate ?? vin ?? stopText) ? details : undefined };
}

/** A name that stands beside an id is only compared, so a bad one does not make the row bad. */
function nameIn(row: TableRow, field: Field<string>): string | null {
  const name = row.peek(field);
  return typeof name === 'string' ? name : null;
}

const otherNamesOf = (row: TableRow): Bill['otherNames'] => ({
  station: nameIn(row, orderFields.stationName),
  pile: nameIn(row, orderFields.pileName),
});

/** Places are cached, because a file names the same few places over and over. */
function placeFinder(province: Province) {
  const places = new Map<string, Place | undefined>();
  return ({ city, district }: OrderRow) => {
    const key = `${city}/${district}`;
    if (!places.has(key)) places.set(key, placeOfName(province, { city, district }));
    return places.get(key);
  };
}

/** Returns whether the bill creates or changes its order. */
function count(report: ImportReport, position: Position, outcome: BillOutcome): boolean {
  const { result, isNew, holdReason } = outcome;
  const isStored = result === 'booked' || result === 'held' || result === 'completed';
  if (isStored) report[isNew ? 'created' : 'updated'] += 1;
  else report.unchanged += 1;

  const warn = (cause: Text) => addWarning(report, { ...position, cause });
  if (result === 'conflict') warn(conflict(outcome.orderNo));
  if (result === 'skipped') warn(skipped);
  if (outcome.findings.includes('bandsDoNotAddUp')) warn(bandsDiffer);
  if (outcome.refundProblem) warn(refundProblems[outcome.refundProblem]);
  if (result === 'held' && holdReason) {
    const { zh, en } = holdReasonLabels[holdReason];
    warn({ zh: `账单已挂起：${zh}`, en: `held for review. ${en}` });
  }
  return isStored;
}

const conflict = (orderNo: string): Text => ({
  zh: `与订单 ${orderNo} 已有的账单不同，已记为账单冲突，未入账`,
  en: `differs from the bill that order ${orderNo} already has; kept as a conflict, and not booked`,
});

const skipped: Text = {
  zh: '已跳过：该充电枪已有开始时间相同、订单号不同的订单',
  en: 'skipped: its connector has an order with this start under another number',
};

const refundProblems: Record<RefundProblem, Text> = {
  impossible: {
    zh: '退款金额超过订单总金额，退款未入账',
    en: 'its refund is more than its total, and was not booked',
  },
  lower: {
    zh: '退款金额低于该订单已入账的退款，仍保留原退款',
    en: 'its refund is lower than the one that its order has, which stays',
  },
  paidByWallet: {
    zh: '该订单由会员钱包支付，文件中的退款与平台记录不同，未入账；请在订单页面办理退款',
    en: "its refund differs from the platform's and was not booked: a member's wallets pay this order, so refund it on its page",
  },
};

const bandsDiffer: Text = {
  zh: '尖峰平谷电量之和不等于充电量，分时电量按未知处理',
  en: 'its bands do not add up to its energy, so they count as unknown',
};

const unknownCity: Text = {
  zh: '不是本省的地市；这些订单按其充电站归属，否则计入未知地区',
  en: 'is no city of this province; its orders count at their stations, or else under an unknown place',
};

const fileChanged: Text = {
  zh: '文件在导入过程中被改动，请重新导入',
  en: 'The file changed while it was being imported; import it again',
};
