export interface Sheet {
  /**
   * Null for a text file or a web page with one table. In a zip it starts with the member's name, as
   * in `一月.csv` and `二月.xlsx / 明细`.
   */
  name: string | null;
  hidden: boolean;
  /** What separates the cells of a text file; null in a workbook or a web page. */
  delimiter: string | null;
  /** The file or its sender says how its text is encoded. */
  isEncodingStated: boolean;
  /** The date that a serial number of 0 stands for, as UTC milliseconds. */
  serialEpoch: number;
}

/** A merged cell, as one of its columns sees it. Only the leftmost has its text. */
export interface Merge {
  top: number;
  bottom: number;
  /** The merge's first column, counted from 0. */
  left: number;
  text: string;
}

/** Every cell is text, so that one set of parsers serves every kind of file. */
export interface SheetRow {
  sheet: Sheet;
  line: number;
  cells: string[];
  /** The merged cells, by column. `cells` has a merged cell's text only in its first row. */
  merges?: Record<number, Merge> | undefined;
  /** The last row of a text file that does not end in a line break. */
  isOpenEnded?: boolean;
}

export const serialEpochs = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

export const isBlank = ({ cells }: Pick<SheetRow, 'cells'>): boolean =>
  cells.every((cell) => cell.trim() === '');
