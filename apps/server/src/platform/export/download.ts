import { Readable } from 'node:stream';
import { codes } from '@evcs/contract/envelope';
import { type ExportFormat, exportTypes } from '@evcs/contract/export';
import type { Language } from '@evcs/domain/text';
import { dayOf } from '@evcs/domain/time';
import { keepGarbageSmall } from '../keep-garbage-small.ts';
import { Refusal } from '../refusal.ts';
import { Streamed } from './streamed.ts';
import type { Sheet, Table } from './sheet.ts';
import { writeCsv } from './write-csv.ts';

const maxRunning = 8;
let running = 0;

export function tableOf<Item>(
  { title, columns }: Sheet<Item>,
  items: AsyncIterable<Item[]> | Iterable<Item[]>,
  language: Language,
): Table {
  async function* batches() {
    for await (const batch of items)
      yield batch.map((item) => columns.map(({ cell }) => cell(item, language)));
  }
  return {
    title: title[language],
    columns: columns.map(({ header, kind }) => ({ header: header[language], kind })),
    batches: batches(),
  };
}

/** Streams a table as a file named after it and the day. */
export async function download(table: Table, format: ExportFormat, now: Date): Promise<Streamed> {
  if (running >= maxRunning) {
    throw new Refusal(codes.tooManyRequests, {
      zh: '正在进行的导出过多，请稍后再试',
      en: 'Too many exports are running; try again shortly',
    });
  }
  const body =
    format === 'csv'
      ? Readable.from(writeCsv(table), { objectMode: false })
      : (await import('../sheets/write-xlsx.ts')).writeXlsx([table]);
  running++;
  const thrift = keepGarbageSmall();
  body.on('close', () => {
    running--;
    thrift[Symbol.dispose]();
  });

  return attachment(body, `${table.title} ${dayOf(now)}`, format);
}

/** An answer that a browser saves as `name`, with this ending. */
export const savedAs = (
  body: Readable,
  name: string,
  ending: string,
  mediaType: string,
): Streamed =>
  new Streamed(body, {
    'content-type': mediaType,
    'content-disposition': `attachment; filename="export.${ending}"; filename*=UTF-8''${encodeURIComponent(`${name}.${ending}`.toWellFormed())}`,
  });

export const attachment = (body: Readable, name: string, format: ExportFormat): Streamed =>
  savedAs(body, name, format, exportTypes[format]);
