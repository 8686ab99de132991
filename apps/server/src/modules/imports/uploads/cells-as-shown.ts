import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { dateTime } from '../cells/time.ts';
import type { FileKind } from '../field.ts';
import type { FoundHeader } from '../find-header.ts';

const secondsPerDay = 86_400;

/** A row as a spreadsheet shows it: in a column of times, a serial number is written as its date. */
export function cellsAsShown(
  { fields }: FileKind,
  { columns }: FoundHeader,
  { sheet, cells }: SheetRow,
): string[] {
  return cells.map((cell, index) => {
    const isTime = columns.some(
      (column) => column.index === index && fields[column.field]?.parse === dateTime,
    );
    if (!isTime || !/^\d{5}([.,]\d+)?$/.test(cell)) return cell;
    const seconds = Math.round(Number(cell.replace(',', '.')) * secondsPerDay);
    return new Date(sheet.serialEpoch + seconds * 1000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
  });
}
