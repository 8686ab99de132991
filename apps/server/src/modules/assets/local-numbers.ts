/**
 * Many operators number each station's piles from 1, so a short number is unique only within its station.
 * The first station to bring one stores it bare, and any other stores it after its own id, as `S002/1`.
 */

const shortNumber = /^(?:[a-z]{1,2}|[a-z]{0,2}\d{1,3}|(?:[a-z]|\d{1,2})-\d{1,3}|#\d{1,3})#?$/i;

/** Such as 1, 01, A, A01, P1, 1# or 1号桩. */
export const isLocalPile = (code: string): boolean =>
  shortNumber.test(code) || (/\p{Script=Han}/u.test(code) && !/\/|\d{5}/.test(code));

/** A short number of its own, or a position on a pile that has one, such as `P1-A`. */
export const isLocalConnector = (code: string): boolean =>
  isLocalPile(code) || isLocalPile(code.replace(/-(?:\d{1,2}|[a-z])$/i, ''));

export const atStation = (stationCode: string, number: string): string =>
  `${stationCode}/${number}`;

/** A stored id without the station's id that may stand before it. */
export const bareNumber = (code: string): string => code.slice(code.lastIndexOf('/') + 1);

/** The same for 1, 01, 1# and 1号桩. Excel drops leading zeros when it saves a file again. */
export const plainNumber = (number: string): string =>
  number
    .toUpperCase()
    .replaceAll(/(?<!\d)0+(?=\d)/g, '')
    .replace(/(?<=[\dA-Z])[#号]?(?:(?:充电)?桩)?(?=-|$)/, '');

/** Finds the stored id of a station's own pile or connector by its local number. */
export class LocalNumbers<StationKey> {
  readonly #codes = new Map<StationKey, Map<string, string>>();

  add(station: StationKey, code: string): void {
    const number = bareNumber(code);
    if (!isLocalConnector(number)) return;
    const own = this.#codes.get(station) ?? new Map<string, string>();
    this.#codes.set(station, own);
    own.set(number, code);
    if (!own.has(plainNumber(number))) own.set(plainNumber(number), code);
  }

  find(station: StationKey, number: string): string | undefined {
    const own = this.#codes.get(station);
    return own?.get(number) ?? own?.get(plainNumber(number));
  }
}
