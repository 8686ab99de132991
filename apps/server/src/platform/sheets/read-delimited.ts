import { createReadStream } from 'node:fs';
import { Duplex, pipeline, type Readable } from 'node:stream';
import type { Encoding } from '@evcs/contract/import-options';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseSample } from 'csv-parse/sync';
import { faults } from './faults.ts';
import type { SheetLimits } from './limits.ts';
import { serialEpochs, type Sheet, type SheetRow } from './sheet-row.ts';

const sampleBytes = 256 * 1024;
const sampleRows = 50;

const lenient: Options = {
  bom: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
};

// A pipeline's error also destroys its last stream, whose reader reports it.
const leaveToReader = () => {};

/** A file's first bytes as text, with its byte-order mark if it has one. */
function decode(path: string, bytes: number, encoding: Encoding | undefined): Readable {
  const decoder = encoding
    ? Duplex.fromWeb(new TextDecoderStream(encoding), { encoding: 'utf8' })
    : new AutoDetectDecoderStream({
        defaultEncoding: 'gb18030',
        minConfidence: 0.99,
        // If the input is shorter than this size, the library drops a last character that is cut in two.
        consumeSize: Math.min(bytes, sampleBytes),
        stripBOM: false,
      });
  return pipeline(createReadStream(path, { end: bytes - 1 }), decoder, leaveToReader);
}

export async function* readDelimited(
  { path, size }: { path: string; size: number },
  limits: SheetLimits,
  encoding: Encoding | undefined,
): AsyncGenerator<SheetRow> {
  const sample = await decode(path, Math.min(size, sampleBytes), encoding).reduce(
    (sofar: string, chunk: string) => sofar + chunk,
    '',
  );
  const delimiter = chooseDelimiter(sample);
  const sheet: Sheet = {
    name: null,
    hidden: false,
    delimiter,
    isEncodingStated: encoding !== undefined || sample.startsWith('\ufeff'),
    serialEpoch: serialEpochs[1900],
  };
  // Lines are counted here, because the parser's own count is wrong after a line break inside quotes. The
  // parser runs ahead of the reader, and may fail on a later line.
  let nextLine = 1;
  const lines: number[] = [];
  const parser = parse({
    ...lenient,
    delimiter,
    max_record_size: limits.rowBytes,
    on_record(cells) {
      lines.push(nextLine);
      nextLine += 1 + (cells.join().match(/\r\n?|\n/g)?.length ?? 0);
      return cells;
    },
  });

  try {
    const text = decode(path, size, encoding);
    const records: AsyncIterable<string[]> = pipeline(text, parser, leaveToReader);
    let lastChunk = '';
    text.on('data', (chunk: string) => (lastChunk = chunk));
    // Each row is held back until the next arrives, so that the last row can be marked.
    let row: SheetRow | undefined;
    for await (const cells of records) {
      if (row) yield row;
      row = { sheet, line: lines.shift() ?? nextLine, cells };
    }
    if (row) yield { ...row, isOpenEnded: !/[\r\n"]/.test(lastChunk.slice(-1)) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'CSV_QUOTE_NOT_CLOSED') throw faults.openQuote(nextLine);
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw faults.rowTooLong(nextLine, limits.rowBytes);
    throw faults.malformed(nextLine, error.message);
  }
}

/**
 * The delimiter that cuts the first rows into the largest block of equal width.
 * csv-parse's own `delimiter_auto` throws on any character outside ASCII.
 */
function chooseDelimiter(sample: string): string {
  const blockSize = (delimiter: string) => {
    const options = { ...lenient, delimiter, to: sampleRows, skip_records_with_error: true };
    const widths = parseSample(sample, options).map((cells) => cells.length);
    const sizes = widths.map((width) => (width - 1) * widths.filter((w) => w === width).length);
    return Math.max(0, ...sizes);
  };
  return [',', ';', '\t'].reduce((best, next) => (blockSize(next) > blockSize(best) ? next : best));
}
