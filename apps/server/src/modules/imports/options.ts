import type { Encoding } from '@evcs/contract/imports';
import type { Datum } from '@evcs/domain/coordinates';
import type { DateOrder, DecimalMark } from './cells/cell.ts';

/** What the sender says of a file, where the file does not say it itself. */
export interface ReadOptions {
  /** By field: a header, `#3` for the third column, or '' to leave the field out. */
  map?: Readonly<Record<string, string>>;
  /** By field: one value for every row. */
  set?: Readonly<Record<string, string>>;
  /** By field: the unit, where the header gives none or an unknown one. */
  unit?: Readonly<Record<string, string>>;
  datum?: Datum;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  encoding?: Encoding;
}
