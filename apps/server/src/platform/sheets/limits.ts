export const megabyte = 1024 * 1024;

export const sheetLimits = {
  fileBytes: 1024 * megabyte,
  rows: 2_000_000,
  rowBytes: 64 * 1024,
  unpackedBytes: 2048 * megabyte,
  /** A workbook's table of texts is the one part that is held in memory. */
  sharedTextBytes: 256 * megabyte,
};

export type SheetLimits = typeof sheetLimits;
