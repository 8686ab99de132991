/** What a reading of a file says of it: its questions, what became of each part, and what it stores. */
import * as z from 'zod';
import { instant, kwh, yuan } from './base/fields.ts';
import { questionTopics } from './import-options.ts';

export const choice = z.object({ value: z.string(), label: z.string() });

export const importQuestion = z.object({
  about: z.enum(questionTopics).describe('The option that answers it'),
  field: z.string().nullable().describe('Null for an option of the whole file'),
  text: z.string(),
  columns: z
    .array(z.object({ key: z.string(), header: z.string(), samples: z.array(z.string()) }))
    .describe('For `map`, the columns to choose from, by `key`. Otherwise those that it concerns'),
  mayBeNone: z.boolean().describe("For `map`: '' may answer it"),
  words: z.array(z.object({ word: z.string(), count: z.int() })),
  choices: z.array(choice),
});
export type ImportQuestion = z.output<typeof importQuestion>;

export const columnOutcome = z.object({
  index: z.int(),
  header: z.string(),
  field: z.string().nullable().describe('Null if it is not read'),
  outcome: z.string().describe("The field's name with its unit, or why it is left out"),
});

const position = { sheet: z.string().nullable(), line: z.int() };

export const leftOutRow = z.object({
  ...position,
  kind: z.enum(['total', 'note']),
  text: z.string(),
});
export type LeftOutRow = z.output<typeof leftOutRow>;

/** A total row of the file, beside our own sums of the rows that it stands for. */
export const fileTotal = z.object({
  ...position,
  label: z.string(),
  agrees: z.boolean(),
  figures: z
    .array(z.object({ field: z.string(), label: z.string(), stated: z.string(), ours: z.string() }))
    .describe('Energy in kWh, and money in yuan. The field `rows` is a count of records'),
});
export type FileTotal = z.output<typeof fileTotal>;

const city = { cityCode: z.string().nullable() };

const orderSums = z.object({
  orders: z.int(),
  energyKwh: kwh.nullable(),
  totalAmount: yuan.nullable(),
});

const stationSums = z.object({ stations: z.int(), piles: z.int().nullable() });

/** Of the records that are created or changed, as the platform holds them. */
export const importSummary = z.discriminatedUnion('kind', [
  orderSums.extend({
    kind: z.literal('orders'),
    refundAmount: yuan,
    meanPrice: z.string().nullable().describe('Yuan a kWh, over the orders that state both'),
    stations: z.int().describe('The known stations at which they are booked'),
    from: instant.nullable(),
    to: instant.nullable(),
    cities: z.array(orderSums.extend(city)),
    first: z.array(
      z.object({
        ...city,
        orderNo: z.string(),
        station: z.string().nullable(),
        connectorId: z.string().nullable(),
        startTime: instant,
        endTime: instant,
        energyKwh: kwh.nullable(),
        electricityFee: yuan.nullable(),
        serviceFee: yuan.nullable(),
        totalAmount: yuan.nullable(),
        refundAmount: yuan.nullable(),
      }),
    ),
  }),
  stationSums.extend({
    kind: z.literal('stations'),
    connectors: z.int(),
    located: z.int().describe('The stations with a position'),
    cities: z.array(stationSums.extend(city)),
    first: z.array(
      z.object({
        ...city,
        countyCode: z.string().nullable(),
        stationId: z.string(),
        name: z.string().nullable(),
        address: z.string().nullable(),
        lng: z.number().nullable().describe('GCJ-02'),
        lat: z.number().nullable(),
        type: z.int().nullable(),
        status: z.int().nullable(),
        piles: z.int().nullable(),
      }),
    ),
  }),
]);
export type ImportSummary = z.output<typeof importSummary>;
