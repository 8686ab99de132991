import { bareNumber, isLocalConnector, isLocalPile, plainNumber } from '../../assets/index.ts';
import type { BillFields } from '../tables.ts';

type Equipment = Pick<BillFields, 'pileCode' | 'connectorCode' | 'otherNames'>;

/** Every id or name that a bill has for its station. */
export const stationWordsOf = ({ namedStation, otherNames, details }: BillFields): string[] =>
  [namedStation, otherNames?.station, details?.stationAlias].flatMap((word) => word ?? []);

/** Two different ids are two stations, even if these have one name. */
export function sharesStationWord(
  sent: BillFields,
  known: BillFields,
  registeredName?: string,
): boolean {
  const knownWords = [...stationWordsOf(known), registeredName ?? []].flat().map(plainNumber);
  const [word, name] = stationWordsOf(sent).map(plainNumber);
  if (word !== undefined && knownWords.includes(word)) return true;
  const hasOtherId = new Set(stationWordsOf(known)).size > 1;
  return name !== undefined && knownWords.includes(name) && !hasOtherId;
}

/**
 * Whether one bill has only a name for its station and the other only an id, and the register knows neither.
 * Nothing then says that they mean two stations.
 */
export function isNameAgainstId(
  ...both: { bill: BillFields; site?: { stationId: number | null } }[]
): boolean {
  const words = both.map(({ bill, site }) =>
    site?.stationId ? [] : [...new Set(stationWordsOf(bill))],
  );
  const names = words.flat().filter((word) => /\p{Script=Han}/u.test(word));
  return words.every(({ length }) => length === 1) && names.length === 1;
}

/** Where a connector is on its pile, if that is all that its id says: the 1 of `P1-1`, `01` or `西湖站/1号枪`. */
function positionOf({ pileCode, connectorCode }: Equipment): string | undefined {
  if (connectorCode === null) return undefined;
  const isOnPile = pileCode !== null && connectorCode.startsWith(`${pileCode}-`);
  const name = isOnPile ? connectorCode.slice(pileCode.length + 1) : bareNumber(connectorCode);
  const position = /^(\d{1,2}|[a-z])[#号]?枪?$/i.exec(name)?.[1];
  return position && plainNumber(position);
}

/** Whether the bill names one connector. "Connector 1" of an unnamed pile may be any of several. */
export const namesOneConnector = (bill: Equipment): boolean =>
  bill.connectorCode !== null && (bill.pileCode !== null || positionOf(bill) === undefined);

export const hasOtherPile = (sent: Equipment, { pileCode }: Equipment): boolean =>
  sent.pileCode !== null &&
  pileCode !== null &&
  sent.pileCode !== pileCode &&
  sent.otherNames?.pile !== pileCode &&
  plainNumber(sent.pileCode) !== plainNumber(pileCode);

/** Files write one connector in several ways, depending on which of their columns are read. */
export function hasOtherConnector(sent: Equipment, known: Equipment): boolean {
  const [theirs, ours] = [sent.connectorCode, known.connectorCode];
  if (theirs === null || ours === null || theirs === ours) return false;
  const [position, knownPosition] = [positionOf(sent), positionOf(known)];
  if (position && knownPosition) return position !== knownPosition || hasOtherPile(sent, known);
  if (plainNumber(theirs) === plainNumber(ours)) return false;
  // A position cannot be compared with an id, unless the id ends in a position of its own.
  const lone = position ?? knownPosition;
  const ending = /-(\d{1,2}|[a-z])$/i.exec(position ? ours : theirs)?.[1];
  if (!lone || hasOtherPile(sent, known)) return true;
  if (ending) return namesOneConnector(position ? sent : known) || plainNumber(ending) !== lone;
  return false;
}

/** Whether both name the same pile or connector by an id that no other station can have. */
export const sharesUniqueId = (a: Equipment, b: Equipment): boolean =>
  (a.pileCode !== null && a.pileCode === b.pileCode && !isLocalPile(a.pileCode)) ||
  (a.connectorCode !== null &&
    a.connectorCode === b.connectorCode &&
    !isLocalConnector(a.connectorCode));
