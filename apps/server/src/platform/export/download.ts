import { Readable } from 'node:stream';
import { codes } from '@evcs/contract/envelope';
import { type ExportFormat, exportTypes } from '@evcs/contract/export';
import type { Language, Text } from '@evcs/domain/text';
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
    columns: columns.map(({ header, kind, name }) => ({ header: header[language], kind, name })),
    batches: batches(),
  };
}

/** A sheet of names and their values. One without a value is left out. */
export const factsTable = (
  title: Text,
  language: Language,
  facts: [Text, string | null][],
): Table => ({
  title: title[language],
  columns: [
    { header: { zh: '项目', en: 'Item' }[language], kind: 'text' },
    { header: { zh: '内容', en: 'Value' }[language], kind: 'text' },
  ],
  batches: [facts.filter(([, value]) => value).map(([name, value]) => [name[language], value])],
});

async function stream(name: string, format: ExportFormat, write: () => Promise<Readable>) {
  if (running >= maxRunning) {
    throw new Refusal(codes.tooManyRequests, {
      zh: '正在进行的导出过多，请稍后再试',
      en: 'Too many exports are running; try again shortly',
    });
  }
  const body = await write();
  running++;
  const thrift = keepGarbageSmall();
  body.on('close', () => {
    running--;
    thrift[Symbol.dispose]();
  });
  return attachment(body, name, format);
}

/** Streams tables as the sheets of one workbook. */
export const downloadBook = ({
  name,
  tables,
}: {
  name: string;
  tables: Table[];
}): Promise<Streamed> =>
  stream(name, 'xlsx', async () => (await import('../sheets/write-xlsx.ts')).writeXlsx(tables));

/** Streams a table as a file named after it, and after the day or its subject. */
export function download(
  table: Table,
  format: ExportFormat,
  about: Date | string,
): Promise<Streamed> {
  const name = `${table.title} ${typeof about === 'string' ? about : dayOf(about)}`;
  return format === 'xlsx'
    ? downloadBook({ name, tables: [table] })
    : stream(name, format, async () => Readable.from(writeCsv(table), { objectMode: false }));
}

/** An answer that a browser saves as `name`, with this ending. */
export const savedAs = (
  body: Readable,
  name: string,
  ending: string,
  mediaType: string,
): Streamed =>
  new Streamed(
    body,
    {
      'content-type': mediaType,
      'content-disposition': `attachment; filename="export.${ending}"; filename*=UTF-8''${encodeURIComponent(`${name}.${ending}`.toWellFormed())}`,
    },
    `${name}.${ending}`,
  );

export const attachment = (body: Readable, name: string, format: ExportFormat): Streamed =>
  savedAs(body, name, format, exportTypes[format]);
