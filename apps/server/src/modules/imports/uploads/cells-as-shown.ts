import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { dateTime } from '../cells/time.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import { withMergedText } from '../rows/merged-cells.ts';

const secondsPerDay = 86_400;

/** A row as a spreadsheet shows it: in a column of times, a serial number is written as its date. */
export function cellsAsShown(header: FoundHeader, row: SheetRow): string[] {
  const { kind, columns } = header.layout;
  return withMergedText(header, row).map((cell, index) => {
    const isTime = kind.fields[columns[index]?.field ?? '']?.parse === dateTime;
    if (!isTime || !/^\d{5}([.,]\d+)?$/.test(cell)) return cell;
    const seconds = Math.round(Number(cell.replace(',', '.')) * secondsPerDay);
    return new Date(row.sheet.serialEpoch + seconds * 1000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
  });
}
