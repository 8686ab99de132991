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
};

export type SheetLimits = typeof sheetLimits;
