import type { Enumeration } from '@evcs/domain/enums';
import { maskText } from '@evcs/domain/masking';
import * as z from 'zod';

export const recordId = z.string().max(64).describe('Opaque');
export const byId = z.object({ id: recordId });
export const namedRecord = z.object({ id: recordId, name: z.string() });
export const nothing = z.object({});

export const version = z.int32().describe('As last read. Saving over a newer one is refused');
export const reason = z.string().trim().min(1).max(200);
/** A reason or a note that a person typed, in an answer. It is stored whole, and masked as it leaves the server. */
export const freeText = z
  .string()
  .overwrite(maskText)
  .nullable()
  .describe('Phone and ID numbers in it are masked');

export const operatorId = z.string().trim().min(1).max(20).describe("The operator's code");
export const ownerFilter = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .describe("An owner's `code`. An operator owns its stations that name no other");
export const regionCode = z
  .string()
  .regex(/^\d{6}$/)
  .describe('GB/T 2260');

/** A code of an enumeration. A code that the enumeration lacks is kept as its sender gave it. */
export const code = z.int();
/** An enumeration's code in a filter, where it travels as text. */
export const codeFilter = z.coerce.number<number | string>().pipe(z.int32());
/** A code that a person chooses, which must be among the enumeration's options. */
export const codeOf = ({ options }: Pick<Enumeration, 'options'>) =>
  z.literal(options.map(({ value }) => value));

export const day = z.iso
  .date()
  .refine((date) => date >= '2000' && date < '2100', {
    params: {
      zh: '日期须在 2000 年至 2099 年之间',
      en: 'The date must be in the years 2000 to 2099',
    },
  })
  .describe('A Shanghai date');
export const month = z.string().refine((text) => /^20\d\d-(0[1-9]|1[0-2])$/.test(text), {
  params: { zh: '月份的格式应为 2026-01', en: 'A month is written as 2026-01' },
});
export const instant = z.string().meta({ format: 'date-time' });

export const yuan = z.string().describe('Yuan, with two decimals');
export const kwh = z.string().describe('kWh, with three decimals');

/** Where a record is. Names are in the language of `Accept-Language`. */
export const place = {
  cityCode: z.string().nullable(),
  cityName: z.string().nullable(),
  countyCode: z.string().nullable(),
  countyName: z.string().nullable(),
};

export const operatorRef = { operatorId: z.string(), operatorName: z.string() };

export const stationRef = {
  stationId: z.string().describe("The operator's code for the station"),
  station: namedRecord,
  ...operatorRef,
  ...place,
};

export const whereFilters = {
  cityCode: regionCode.optional(),
  countyCode: regionCode.optional(),
  operatorId: operatorId.optional(),
};

/** Both days are included. */
export const dayRangeFilters = { from: day.optional(), to: day.optional() };

export const rangeInOrder = z.refine<{ from?: string; to?: string }>(
  ({ from, to }) => !from || !to || from <= to,
  {
    path: ['to'],
    params: { zh: '结束日期不能早于开始日期', en: 'The range ends before it starts' },
  },
);
