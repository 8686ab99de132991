/** Decides which order each row of a file means, where order numbers do not say. It reads and writes nothing. */
import { orderStatus } from '@evcs/domain/enums';
import { maxBy } from 'es-toolkit';
import { isHeld } from '../state-machine.ts';
import type { BillFields, StoredOrder } from '../tables.ts';
import { type Bill, derivedNumberOf, fingerprintOf, isDerivedNumber } from './bill.ts';
import { digestOf, type FileCharges, minuteOf } from './file-charges.ts';
import type { StoredConflict } from './find-billed.ts';
import { agrees, isSameTime, lacksSeconds, type SourcedBill } from './same-bill.ts';
import {
  hasOtherConnector,
  hasOtherPile,
  isNameAgainstId,
  namesOneConnector,
  sharesStationWord,
  sharesUniqueId,
} from './same-place.ts';
import { billOf } from './stored-bill.ts';

export interface FileRow extends SourcedBill {
  bill: Bill;
}

export interface Match {
  orderNo: string;
  /** The order is stored under this derived number, and now gets the row's own. */
  formerNo?: string;
  /** The row's connector was busy with an order that has a real number, or no bill yet. */
  isSkipped?: boolean;
  /** The row was once kept as these conflicting bills, and now proves to be another car's charge. */
  mistakenConflicts?: number[];
  /** Stands for all that the row says. */
  rowDigest?: number;
}

export interface NearOrders {
  stored: readonly StoredOrder[];
  storedConflicts: readonly StoredConflict[];
  /** By a derived number, the orders that were first stored under it or beside it. */
  families: ReadonlyMap<string, string[]>;
  stationNames: ReadonlyMap<number, string>;
}

interface Candidate extends SourcedBill {
  orderNo: string;
  stationName?: string;
  /** An order that this batch brings has none. */
  order?: StoredOrder;
  claimedBy?: number;
  isRenumbered?: boolean;
}

interface Row extends FileRow {
  digest: number;
  derivedNo: string;
  match?: Match;
}

const hasSameWords = (a: BillFields, b: BillFields): boolean =>
  a.namedStation === b.namedStation &&
  a.pileCode === b.pileCode &&
  a.connectorCode === b.connectorCode;

function isAtOtherStation({ bill, site }: Row, known: Candidate): boolean {
  if (site?.stationId && known.site?.stationId) return site.stationId !== known.site.stationId;
  if (bill.namedStation === null || !(known.bill.namedStation ?? known.stationName)) return false;
  return (
    !sharesUniqueId(bill, known.bill) && !sharesStationWord(bill, known.bill, known.stationName)
  );
}

/** Whether nothing says that the two were at different places. */
function mayBeSamePlace(row: Row, known: Candidate, mayBeOneStation = false): boolean {
  if (hasSameWords(row.bill, known.bill)) return true;
  const [connectorId, knownId] = [row.site?.connectorId, known.site?.connectorId];
  if (connectorId && knownId) return connectorId === knownId;
  return (
    (mayBeOneStation || !isAtOtherStation(row, known)) &&
    !hasOtherPile(row.bill, known.bill) &&
    !hasOtherConnector(row.bill, known.bill)
  );
}

const isUnbilled = ({ order }: Candidate): boolean => order?.billedAt === null;

const isSameCharge = (row: Row, known: Candidate): boolean =>
  row.bill.energyWh === known.bill.energyWh &&
  !isUnbilled(known) &&
  isSameTime('startedAt', row, known) &&
  isSameTime('endedAt', row, known) &&
  mayBeSamePlace(row, known, isNameAgainstId(row, known));

const hasOtherCar = ({ details: a }: BillFields, { details: b }: BillFields): boolean =>
  (['plate', 'vin', 'phone'] as const).some((key) => a?.[key] && b?.[key] && a[key] !== b[key]);

const hasSameTimes = (a: BillFields, b: BillFields): boolean =>
  a.startedAt.getTime() === b.startedAt.getTime() && a.endedAt.getTime() === b.endedAt.getTime();

/** The row is the order's bill word for word, but for cells that one of them leaves empty. */
const isCopy = (row: Row, known: Candidate): boolean =>
  hasSameTimes(row.bill, known.bill) &&
  hasSameWords(row.bill, known.bill) &&
  !hasOtherCar(row.bill, known.bill) &&
  agrees(row, known);

const likeness = ({ bill, digest }: Row, known: Candidate): number =>
  [
    known.claimedBy === undefined || known.claimedBy === digest,
    !hasOtherCar(bill, known.bill),
    hasSameTimes(bill, known.bill),
    ...(['namedStation', 'pileCode', 'connectorCode', 'totalFen'] as const).map(
      (key) => bill[key] !== null && known.bill[key] !== null,
    ),
  ].filter(Boolean).length;

/** Of two charges with one start, whether either had ended by the time the other began. */
function isOneAfterTheOther(row: Row, known: Candidate): boolean {
  const isRough = lacksSeconds(row) || lacksSeconds(known);
  return [row.bill, known.bill].some(({ startedAt, endedAt }) =>
    isRough ? minuteOf(endedAt) <= minuteOf(startedAt) : endedAt <= startedAt,
  );
}

/** A connector charges one car at a time, so two bills that start together and overlap on it are of one charge. */
function sharesConnector(row: Row, known: Candidate): boolean {
  if (!namesOneConnector(row.bill) || !namesOneConnector(known.bill)) return false;
  if (!isSameTime('startedAt', row, known) || !mayBeSamePlace(row, known)) return false;
  if (!isUnbilled(known)) return !isOneAfterTheOther(row, known);
  // A start that was refused is often followed by another within the minute.
  const isRefused = known.order?.status === orderStatus.code.cancelled;
  return !isRefused || row.bill.startedAt.getTime() === known.bill.startedAt.getTime();
}

/** Whether a row that differs from an order is more likely its changed bill than another car's. */
function looksChanged(row: Row, known: Candidate): boolean {
  if (isUnbilled(known) || !isSameTime('startedAt', row, known) || !mayBeSamePlace(row, known))
    return false;
  const isSameWords = hasSameWords(row.bill, known.bill);
  const isSameStation = !!row.site?.stationId && row.site.stationId === known.site?.stationId;
  const isNamedAlike = sharesStationWord(row.bill, known.bill);
  if (!isSameWords && !isSameStation && !isNamedAlike) return false;
  if (isSameTime('endedAt', row, known) || row.bill.energyWh === known.bill.energyWh) return true;
  if (known.order && isHeld(known.order)) return isSameWords;
  // Two cars often start in one minute, but seldom in one second.
  return !lacksSeconds(row) && !lacksSeconds(known) && !isOneAfterTheOther(row, known);
}

function candidateOf(order: StoredOrder, near: NearOrders, file: FileCharges): Candidate[] {
  const { orderNo, source, startedAt, stationId } = order;
  if (!startedAt) return [];
  const { details: _details, periods: _periods, bands: _bands, ...reported } = order;
  return [
    {
      orderNo,
      order,
      source,
      site: order,
      bill: billOf(order) ?? { ...reported, startedAt, endedAt: startedAt },
      stationName: stationId === null ? undefined : near.stationNames.get(stationId),
      claimedBy: file.claimOf(orderNo),
    },
  ];
}

/**
 * A row without a number may mean any of the operator's orders. A row with a number that is new may mean an
 * order that was stored under a derived one. The matches are in the order of the rows.
 */
export function matchRows(given: readonly FileRow[], near: NearOrders, file: FileCharges): Match[] {
  const rows = given.map((row): Row => {
    const { pileCode, details } = row.bill;
    const digest = digestOf(JSON.stringify([fingerprintOf(row.bill), pileCode, details]));
    return { ...row, digest, derivedNo: derivedNumberOf(row.bill) };
  });
  const candidates = near.stored.flatMap((order) => candidateOf(order, near, file));
  const byNumber = new Map(candidates.map((known) => [known.orderNo, known]));
  const byMinute = Map.groupBy(candidates, ({ bill }) => minuteOf(bill.startedAt));
  const otherBills = Map.groupBy(near.storedConflicts, ({ orderNo }) => orderNo);
  const taken = new Set(near.stored.map(({ orderNo }) => orderNo));

  const mayMean = (row: Row, known: Candidate) =>
    row.bill.orderNo === null || (isDerivedNumber(known.orderNo) && !known.isRenumbered);
  const isFree = (row: Row, known: Candidate) =>
    row.bill.orderNo !== null || (known.claimedBy ?? row.digest) === row.digest;
  const around = (row: Row) =>
    (byMinute.get(minuteOf(row.bill.startedAt)) ?? []).filter((known) => mayMean(row, known));
  const familyOf = (row: Row) =>
    (near.families.get(row.derivedNo) ?? []).flatMap((orderNo) => byNumber.get(orderNo) ?? []);
  const keptAs = (row: Row, known: Candidate, state: StoredConflict['state']) =>
    (otherBills.get(known.orderNo) ?? []).filter(
      (other) => other.state === state && agrees(row, other),
    );

  function take(row: Row, known: Candidate): void {
    const { orderNo } = row.bill;
    if (orderNo === null) {
      known.claimedBy ??= row.digest;
      row.match = { orderNo: known.orderNo, rowDigest: known.claimedBy };
      return;
    }
    row.match = { orderNo, formerNo: known.orderNo };
    Object.assign(known, { orderNo, isRenumbered: true });
    taken.add(orderNo);
  }

  function bringNew(row: Row): void {
    const { bill, source, site, derivedNo, digest } = row;
    const suffix = digest.toString(16).padStart(8, '0').slice(-8).toUpperCase();
    const orderNo = bill.orderNo ?? (taken.has(derivedNo) ? `${derivedNo}-${suffix}` : derivedNo);
    const claimedBy = bill.orderNo === null ? digest : undefined;
    const mistaken = familyOf(row).flatMap((known) => keptAs(row, known, 'waiting'));
    row.match = { orderNo, rowDigest: claimedBy, mistakenConflicts: mistaken.map(({ id }) => id) };
    taken.add(orderNo);
    const minute = minuteOf(bill.startedAt);
    const neighbours = byMinute.get(minute) ?? [];
    byMinute.set(minute, neighbours);
    neighbours.push({ orderNo, bill, source, site, claimedBy, isRenumbered: !claimedBy });
  }

  /** Numbered rows go first, so that a row without a number can find the order that one of them brings. */
  function* unmatched(): Generator<Row> {
    for (const isNumbered of [true, false]) {
      for (const row of rows) {
        const { orderNo } = row.bill;
        if (row.match || (orderNo !== null) !== isNumbered) continue;
        if (orderNo !== null && taken.has(orderNo)) row.match = { orderNo };
        else yield row;
      }
    }
  }

  // The surest matches are made first, so that the order of the rows does not matter.
  const tests = [
    isCopy,
    (row: Row, known: Candidate) => isFree(row, known) && agrees(row, known),
    isFree,
  ];
  const findSame = (row: Row, test: (row: Row, known: Candidate) => boolean) =>
    maxBy(
      around(row).filter((known) => isSameCharge(row, known) && test(row, known)),
      (known) => likeness(row, known),
    );
  for (const test of tests) {
    for (const row of unmatched()) {
      const same = findSame(row, test);
      if (same) take(row, same);
    }
  }

  for (const row of unmatched()) {
    const hasNoRow = (known: Candidate) =>
      known.order !== undefined && isFree(row, known) && !file.hasRowFor(known.bill, row.bill);
    const same = findSame(row, (_, known) => isFree(row, known) || isCopy(row, known));
    const busy = around(row).find(
      (known) => sharesConnector(row, known) && (row.bill.orderNo === null || hasNoRow(known)),
    );
    const known =
      same ??
      // Staff may have corrected the times and the energy of the order that this very row brought.
      familyOf(row).find(
        (own) => mayMean(row, own) && keptAs(row, own, 'replaced').length > 0 && hasNoRow(own),
      ) ??
      busy ??
      around(row).find((other) => looksChanged(row, other) && hasNoRow(other));
    if (!known) bringNew(row);
    else if (known !== same && known === busy && !isDerivedNumber(known.orderNo))
      row.match = { orderNo: known.orderNo, isSkipped: true };
    else take(row, known);
  }
  return rows.flatMap(({ match }) => match ?? []);
}
