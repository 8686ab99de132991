export interface Sheet {
  /** Null in a text file, which has only one. */
  name: string | null;
  hidden: boolean;
  /** What separates the cells of a text file; null in a workbook. */
  delimiter: string | null;
  /** The date that a serial number of 0 stands for, as UTC milliseconds. */
  serialEpoch: number;
}

/** Every cell is text, so that one set of parsers serves every kind of file. */
export interface SheetRow {
  sheet: Sheet;
  line: number;
  cells: string[];
}

export const serialEpochs = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
