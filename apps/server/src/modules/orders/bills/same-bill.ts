import { bands, bandsAddUp } from '@evcs/domain/bands';
import type { OrderSource } from '@evcs/domain/orders';
import { minuteMs } from '@evcs/domain/time';
import { omitBy, pick } from 'es-toolkit';
import type { BillFields, ChargeFacts } from '../tables.ts';
import { periodValues } from './bill.ts';
import {
  hasOtherConnector,
  isNameAgainstId,
  namesOneConnector,
  sharesStationWord,
  sharesUniqueId,
  stationWordsOf,
} from './same-place.ts';

/** A bill with its source and, where they are known, the assets that it was traced to. */
export interface SourcedBill {
  bill: BillFields;
  source: OrderSource;
  site?: { stationId: number | null; connectorId: number | null; cityCode: string | null };
}

const chargeFacts = [
  'paidFen',
  'paidAt',
  'payChannel',
  'discount',
  'stopCode',
  'stopText',
] as const;
const fees = ['electricityFen', 'serviceFen', 'totalFen'] as const;
const amounts = ['energyWh', ...fees] as const;

/** Excel cuts the seconds off every time when it saves a file again. */
export const lacksSeconds = ({ bill, source }: SourcedBill): boolean =>
  source === 'file' &&
  bill.startedAt.getTime() % minuteMs === 0 &&
  bill.endedAt.getTime() % minuteMs === 0;

export function isSameTime(key: 'startedAt' | 'endedAt', a: SourcedBill, b: SourcedBill): boolean {
  const stepMs = lacksSeconds(a) || lacksSeconds(b) ? minuteMs : 1000;
  return Math.floor(a.bill[key].getTime() / stepMs) === Math.floor(b.bill[key].getTime() / stepMs);
}

/** The feed names a station by its id and a file often by its name, so words are compared only as a last resort. */
function namesAnotherStation(sent: SourcedBill, known: SourcedBill): boolean {
  const [name, knownName] = [sent.bill.namedStation, known.bill.namedStation];
  if (name === null || name === knownName) return false;
  const stationId = known.site?.stationId;
  const isFile = sent.source === 'file';
  if (sent.site?.connectorId && !(isFile && stationId)) return false;
  if (stationId) return (sent.site?.stationId ?? stationId) !== stationId;
  if (knownName === null || isFile !== (known.source === 'file')) return false;
  return (
    !isFile ||
    !(
      sharesStationWord(sent.bill, known.bill) ||
      sharesUniqueId(sent.bill, known.bill) ||
      isNameAgainstId(sent, known)
    )
  );
}

function namesAnotherConnector(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill.connectorCode, known.bill.connectorCode];
  if (theirs === null || ours === null || theirs === ours) return false;
  if (sent.source !== 'file' && known.source !== 'file') return true;
  const [id, knownId] = [sent.site?.connectorId, known.site?.connectorId];
  return id && knownId ? id !== knownId : hasOtherConnector(sent.bill, known.bill);
}

function hasOtherPeriods({ periods: sent }: BillFields, { periods: known }: BillFields): boolean {
  if (!sent?.length || !known?.length) return false;
  const [ours, theirs] = [periodValues(known), periodValues(sent)];
  return (
    ours.length !== theirs.length ||
    theirs.some((value, index) => value !== null && value !== (ours[index] ?? value))
  );
}

const soundBands = ({ bands: energy, energyWh }: BillFields) =>
  energy && bandsAddUp(energy, energyWh) ? energy : undefined;

function hasOtherBands(sent: BillFields, known: BillFields): boolean {
  const [theirs, ours] = [soundBands(sent), soundBands(known)];
  return !!theirs && !!ours && bands.some((band) => theirs[band] !== ours[band]);
}

/** An operator may send a bill again once it is paid, so what it then says of the payment is taken. */
function newFactsOf(
  { details: sent }: BillFields,
  { details: known }: BillFields,
): ChargeFacts | undefined {
  if (!sent) return undefined;
  const fresh = chargeFacts.filter((key) => {
    // Two sources may word one cause differently, and a late copy of the unpaid bill says that nothing was paid.
    const isUnpaid = key === 'paidFen' && known?.paidFen === 0;
    return (
      sent[key] !== undefined &&
      sent[key] !== known?.[key] &&
      (known?.[key] === undefined || isUnpaid)
    );
  });
  return fresh.length > 0 ? pick(sent, fresh) : undefined;
}

/**
 * Whether no value that both bills know differs. A value that `sent` leaves out is no contradiction, unless
 * `known` was held because that value was negative.
 */
export function agrees(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill, known.bill];
  const isAlike = (key: 'stopReason' | (typeof amounts)[number]) =>
    theirs[key] === null || ours[key] === null || theirs[key] === ours[key];
  const mayBeNegative = (key: string) => key === 'electricityFen' && (ours.totalFen ?? -1) >= 0;
  return (
    isSameTime('startedAt', sent, known) &&
    isSameTime('endedAt', sent, known) &&
    !namesAnotherConnector(sent, known) &&
    isAlike('stopReason') &&
    amounts.every(
      (key) =>
        isAlike(key) && (theirs[key] !== null || (ours[key] ?? 0) >= 0 || mayBeNegative(key)),
    ) &&
    !namesAnotherStation(sent, known) &&
    !hasOtherPeriods(theirs, ours) &&
    !hasOtherBands(theirs, ours)
  );
}

/** The other word that a row has for a station which is not registered, and which its order knows by only one. */
function newAliasOf({ bill }: SourcedBill, known: SourcedBill): string | undefined {
  const [word, alias] = stationWordsOf(known.bill);
  const words = stationWordsOf(bill);
  if (known.site?.stationId !== null || !word || alias || !words.includes(word)) return undefined;
  return words.find((other) => other !== word);
}

/** The values that `sent` states more exactly than a file did before. */
function refinementsOf(sent: SourcedBill, known: SourcedBill): Partial<BillFields> {
  if (known.source !== 'file') return {};
  const { startedAt, endedAt, namedStation, pileCode, connectorCode, details } = sent.bill;
  const hasSeconds = [startedAt, endedAt].some((time) => time.getTime() % minuteMs !== 0);
  const findsStation = known.site?.stationId === null && !!sent.site?.stationId;
  const findsConnector =
    (known.site?.connectorId === null && !!sent.site?.connectorId) ||
    (namesOneConnector(sent.bill) && !namesOneConnector(known.bill));
  const addsDetails = (['phone', 'plate', 'vin'] as const).some(
    (key) => sent.source === 'file' && details?.[key] && !known.bill.details?.[key],
  );
  const stationAlias = findsStation ? undefined : newAliasOf(sent, known);
  return {
    ...(lacksSeconds(known) && hasSeconds && { startedAt, endedAt }),
    ...(findsStation && namedStation !== null && { namedStation }),
    ...(findsConnector && { connectorCode, pileCode: pileCode ?? known.bill.pileCode }),
    ...((addsDetails || stationAlias) && {
      details: { ...details, ...known.bill.details, ...(stationAlias && { stationAlias }) },
    }),
  };
}

/** Whether `sent` states a value that `known` lacks. */
function addsTo(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill, known.bill];
  const adds = (
    key: 'connectorCode' | 'pileCode' | 'namedStation' | 'stopReason' | (typeof amounts)[number],
  ) =>
    theirs[key] !== null && ours[key] === null && !(key === 'totalFen' && sent.bill.isTotalImplied);
  return (
    amounts.some(adds) ||
    adds('connectorCode') ||
    adds('stopReason') ||
    (ours.connectorCode === null && adds('pileCode')) ||
    (known.site?.stationId === null && adds('namedStation')) ||
    (known.site?.cityCode === null && !!theirs.place?.cityCode) ||
    (!!theirs.periods?.length && !ours.periods?.length) ||
    (!!soundBands(theirs) && !soundBands(ours)) ||
    newFactsOf(theirs, ours) !== undefined ||
    Object.keys(refinementsOf(sent, known)).length > 0
  );
}

export const repeats = (sent: SourcedBill, known: SourcedBill): boolean =>
  agrees(sent, known) && !addsTo(sent, known);

/** The known bill with its unknown values filled in, unless `sent` contradicts it. */
export function filledIn(sent: SourcedBill, known: SourcedBill): BillFields | undefined {
  if (!agrees(sent, known)) return undefined;
  const stated = omitBy(known.bill, (value) => value === null || value === undefined);
  const filled = { ...sent.bill, ...stated, ...refinementsOf(sent, known) };
  const facts = newFactsOf(sent.bill, known.bill);
  return facts ? { ...filled, details: { ...filled.details, ...facts } } : filled;
}

/**
 * Completes a file's row from the order's bill wherever the file has no column, so that accepting the row
 * erases nothing.
 */
export function completeRow(sent: SourcedBill, known: SourcedBill): BillFields {
  const [row, own] = [sent.bill, known.bill];
  const { namedStation, pileCode, connectorCode, electricityFen, serviceFen, totalFen } = own;
  const hasSamePlace = row.connectorCode === null && !namesAnotherStation(sent, known);
  const hasSameCost = fees.every((key) => row[key] === null || row[key] === own[key]);
  return {
    ...row,
    ...(hasSamePlace && {
      pileCode,
      connectorCode,
      namedStation: row.namedStation ?? namedStation,
    }),
    ...(hasSameCost && { electricityFen, serviceFen, totalFen }),
    stopReason: row.stopReason ?? own.stopReason,
    periods: own.periods,
    bands: row.bands ?? own.bands,
  };
}
