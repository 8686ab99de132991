export const megabyte = 1024 * 1024;

export const sheetLimits = {
  fileBytes: 1024 * megabyte,
  rows: 2_000_000,
  rowBytes: 64 * 1024,
  unpackedBytes: 2048 * megabyte,
  /** A workbook's texts, styles and merged ranges are the parts that are held in memory. */
  sharedTextBytes: 256 * megabyte,
  styleBytes: 32 * megabyte,
  mergedRanges: 500_000,
  /** The files in a zip. */
  members: 1000,
  /** An .xls workbook, SpreadsheetML file or web page is held in memory whole, in a process of its own. */
  xlsBytes: 200 * megabyte,
  xlsCells: 5_000_000,
  xlsMemoryBytes: 2048 * megabyte,
  xlsSeconds: 300,
};

export type SheetLimits = typeof sheetLimits;

/** What a file has used so far of the limits that all the members of a zip share. */
export interface Usage {
  unpackedBytes: number;
  xlsSeconds: number;
}
