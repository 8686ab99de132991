import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { WorkbookWriter } from '@cj-tech-master/excelts';
import { formatDateTime } from '@evcs/domain/time';
import type { Cell, CellKind, Table } from '../export/sheet.ts';

/** Excel's limit, less the header. Further rows go on to another sheet. */
const rowsPerSheet = 1_048_575;

export const looks: Record<CellKind, { width: number; numFmt?: string }> = {
  text: { width: 22 },
  time: { width: 20, numFmt: 'yyyy-mm-dd hh:mm:ss' },
  number: { width: 14 },
  count: { width: 12, numFmt: '#,##0' },
  decimal: { width: 14, numFmt: '#,##0.0' },
  percent: { width: 12, numFmt: '0.0%' },
  yuan: { width: 16, numFmt: '#,##0.00' },
  kwh: { width: 16, numFmt: '#,##0.000' },
  formula: { width: 18 },
};

export function toValue(cell: Cell, kind: CellKind | undefined): Cell | Date {
  if (cell === null || kind === 'text') return cell;
  // A workbook's times have no zone, and the library writes a date's UTC clock.
  return kind === 'time' ? new Date(`${formatDateTime(new Date(cell))}Z`) : Number(cell);
}

function addSheet(workbook: WorkbookWriter, name: string, { columns }: Table) {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map(({ kind }) => ({
    width: looks[kind].width,
    style: { numFmt: looks[kind].numFmt },
  }));
  const header = sheet.addRow(columns.map((column) => column.header));
  header.font = { bold: true };
  header.commit();
  return sheet;
}

async function fill(stream: PassThrough, tables: readonly Table[]): Promise<void> {
  const workbook = new WorkbookWriter({ stream, useStyles: true, trueStreaming: true });
  const closed = new AbortController();
  stream.on('close', () => closed.abort());
  const { signal } = closed;

  for (const table of tables) {
    const name = table.title.slice(0, 28);
    let sheet = addSheet(workbook, name, table);
    // The library caches styles by identity, so all cells of a column share one style object.
    const styles = table.columns.map(({ kind }) => ({ numFmt: looks[kind].numFmt }));
    const letters = new Map(
      table.columns.map((column, at) => [column.name, sheet.getColumn(at + 1).letter]),
    );
    let written = 0;
    for await (const rows of table.batches) {
      for (const row of rows) {
        if (written > 0 && written % rowsPerSheet === 0) {
          sheet.commit();
          sheet = addSheet(workbook, `${name} ${written / rowsPerSheet + 1}`, table);
        }
        const line = (written % rowsPerSheet) + 2;
        const added = sheet.addRow(
          row.map((cell, index) => {
            const kind = table.columns[index]?.kind;
            if (kind !== 'formula' || cell === null) return toValue(cell, kind);
            const formula = String(cell).replaceAll(
              /\{(\w+)\}/g,
              (_, named: string) => `${letters.get(named)}${line}`,
            );
            return { formula };
          }),
        );
        added.eachCell((cell, column) => (cell.style = styles[column - 1] ?? {}));
        added.commit();
        written++;
      }
      // The library does not wait for a slow reader by itself.
      await (stream.writableNeedDrain
        ? once(stream, 'drain', { signal })
        : setImmediate(undefined, { signal }));
    }
    sheet.commit();
  }
  await workbook.commit();
}

export function writeXlsx(tables: readonly Table[]): Readable {
  const stream = new PassThrough();
  fill(stream, tables).catch((cause: unknown) =>
    stream.destroy(new Error('The workbook was cut short', { cause })),
  );
  return stream;
}
