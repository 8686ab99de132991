import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseSample } from 'csv-parse/sync';
import { faults } from './faults.ts';
import type { SheetLimits } from './limits.ts';
import { serialEpochs, type Sheet, type SheetRow } from './sheet-row.ts';

const sampleBytes = 65_536;
const sampleRows = 50;

const lenient: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
};

// A pipeline's error also destroys its last stream, whose reader reports it.
const leaveToReader = () => {};

/** For a file whose start leaves the detector unsure: judged where its first Chinese is, however late. */
async function likelyEncoding(path: string): Promise<string> {
  const chunks: AsyncIterable<Buffer> = createReadStream(path);
  const decoder = new TextDecoder();
  let sample = '';
  for await (const chunk of chunks) {
    if (sample || !isAscii(chunk)) sample += decoder.decode(chunk, { stream: true });
    if (sample.length > sampleBytes) break;
  }
  // A few GBK characters are valid UTF-8 too, but then mostly of scripts between these ranges.
  const isUtf8 = !sample.includes('\ufffd') && /[\u00a0-\u00ff\u0800-\uffff]/.test(sample);
  return isUtf8 ? 'utf8' : 'gb18030';
}

function decode(bytes: Readable, defaultEncoding: string): Readable {
  const options = { defaultEncoding, minConfidence: 0.99, consumeSize: sampleBytes };
  return pipeline(bytes, new AutoDetectDecoderStream(options), leaveToReader);
}

export async function* readDelimited(path: string, limits: SheetLimits): AsyncGenerator<SheetRow> {
  const encoding = await likelyEncoding(path);
  const sample = await text(decode(createReadStream(path, { end: sampleBytes - 1 }), encoding));
  if (/^\s*<(\?xml|!doctype|html|table|meta)/i.test(sample)) throw faults.markup();

  const delimiter = chooseDelimiter(sample);
  const sheet: Sheet = { name: null, hidden: false, delimiter, serialEpoch: serialEpochs[1900] };
  // Counted here, since the parser's own count is off after a line break inside quotes.
  // It runs ahead of the reader, and may fail there.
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
    const records: AsyncIterable<string[]> = pipeline(
      decode(createReadStream(path), encoding),
      parser,
      leaveToReader,
    );
    for await (const cells of records) yield { sheet, line: lines.shift() ?? nextLine, cells };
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
