import { hash } from 'node:crypto';
import { minuteMs } from '@evcs/domain/time';
import { sortedIndex } from 'es-toolkit/compat';
import type { BillFields } from '../tables.ts';

/** Numbers, unlike strings, let millions of rows be remembered in tens of megabytes. */
export const digestOf = (text: string): number =>
  Number.parseInt(hash('sha1', text).slice(0, 13), 16);

export const minuteOf = (time: Date): number => Math.floor(time.getTime() / minuteMs);

type Charge = Pick<BillFields, 'startedAt' | 'endedAt' | 'energyWh'>;

/** Stands for a charge at a row's station or, with `isExact`, at that row's very pile and connector. */
const keyOf = (charge: Charge, row: BillFields, isExact: boolean): number =>
  digestOf(
    [
      minuteOf(charge.startedAt),
      minuteOf(charge.endedAt),
      charge.energyWh,
      row.namedStation,
      ...(isExact ? [row.pileCode, row.connectorCode] : []),
    ].join('\n'),
  );

const namesEquipment = ({ pileCode, connectorCode }: BillFields) =>
  pileCode !== null || connectorCode !== null;

/**
 * What one file says as a whole, for the batches in which it is booked. It tells a second car from a changed
 * bill: an order that has its own row in the file is not what a different row means.
 */
export class FileCharges {
  #keys = new Float64Array(1024);
  #length = 0;
  #isSorted = true;
  readonly #claims = new Map<number, number>();

  /** Every row is added before the first batch is booked. */
  add(row: BillFields): void {
    if (this.#length + 2 > this.#keys.length) {
      const keys = new Float64Array(this.#keys.length * 2);
      keys.set(this.#keys);
      this.#keys = keys;
    }
    this.#keys[this.#length++] = keyOf(row, row, false);
    if (namesEquipment(row)) this.#keys[this.#length++] = keyOf(row, row, true);
    this.#isSorted = false;
  }

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  /** Whether a row other than `row` has this order's times and energy, at the place that `row` names. */
  hasRowFor(order: BillFields, row: BillFields): boolean {
    const isExact = namesEquipment(order) && namesEquipment(row);
    const key = keyOf(order, row, isExact);
    return this.#has(key, key === keyOf(row, row, isExact) ? 2 : 1);
  }

  /** The digest of the row that an earlier batch took this order for. */
  claimOf(orderNo: string): number | undefined {
    return this.#claims.size === 0 ? undefined : this.#claims.get(digestOf(orderNo));
  }

  /** Only a claim that another row could contest is kept, which is rare. */
  claim(orderNo: string, row: BillFields, rowDigest: number): void {
    if (this.#has(keyOf(row, row, false), 2)) this.#claims.set(digestOf(orderNo), rowDigest);
  }

  #has(key: number, times: number): boolean {
    const keys = this.#keys.subarray(0, this.#length);
    if (!this.#isSorted) keys.sort();
    this.#isSorted = true;
    return keys[sortedIndex(keys, key) + times - 1] === key;
  }
}
