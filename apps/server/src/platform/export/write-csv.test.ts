import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCsv } from './write-csv.ts';

const text = fc
  .string({ unit: fc.constantFrom('站', 'a', ',', ';', '"', '\t', '\r', '\n', ' ') })
  .map((rest) => `站${rest}`);

test('any text comes back from another reader as the one cell that it was', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(text, text),
      fc.array(fc.tuple(text, text)),
      async (headers, rows) => {
        const columns = headers.map((header) => ({ header, kind: 'text' as const }));
        const written = await Array.fromAsync(writeCsv({ title: '', columns, batches: [rows] }));
        expect(parse(written.join(''), { bom: true })).toEqual([headers, ...rows]);
      },
    ),
    { seed: 27 },
  );
});
