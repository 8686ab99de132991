import { toGcj02 } from '@evcs/domain/coordinates';
import {
  carType,
  type Enumeration,
  vehicleAlarmLevel,
  vehicleChargingState,
  vehicleState,
} from '@evcs/domain/enums';
import { parseDateTime } from '@evcs/domain/time';
import * as z from 'zod';
import { datums } from '@evcs/domain/datums';

const { abnormal, invalid } = vehicleState.code;
const isMarker = (value: number | null) => value === abnormal || value === invalid;
const maxMinutesAhead = 10;

const orUnknown = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

function codeOf({ options }: Enumeration) {
  const values = options.map(({ value }) => value);
  const params = {
    zh: `须为 ${values.join('、')} 之一`,
    en: `Must be one of ${values.join(', ')}`,
  };
  return orUnknown(z.number().refine((value) => values.includes(value), { params }));
}

const degrees = (limit: number) =>
  orUnknown(
    z.number().refine((value) => Math.abs(value) <= limit, {
      params: {
        zh: `超出范围：须在 -${limit} 至 ${limit} 之间`,
        en: `Off the earth: must be from -${limit} to ${limit}`,
      },
    }),
  );

const isoTime = z.iso.datetime({ offset: true });
const readTime = (text: string) =>
  parseDateTime(text) ?? new Date(isoTime.safeParse(text).success ? text : Number.NaN);

/** Takes `GCJ-02` as well as `gcj02`. */
const datumName = z
  .string()
  .transform((name) => name.toLowerCase().replaceAll(/[\s_-]/g, ''))
  .refine((name) => datums.some((known) => known === name), {
    params: { zh: '须为 WGS-84、GCJ-02 或 BD-09', en: 'Must be WGS-84, GCJ-02 or BD-09' },
  })
  .pipe(z.enum(datums));

const fields = z.object({
  vin: z
    .string()
    .trim()
    .toUpperCase()
    .refine((vin) => /^[A-Z\d]{17}$/.test(vin), {
      params: { zh: '须为 17 位字母或数字', en: 'Must be 17 letters and digits' },
    }),
  time: z
    .string()
    .transform(readTime)
    .refine((time) => !Number.isNaN(time.getTime()), {
      abort: true,
      params: {
        zh: '须为 2026-01-31 08:30:00 或带时区的 ISO 8601 时间',
        en: 'Must be like 2026-01-31 08:30:00, or ISO 8601 with a zone',
      },
    }),
  lng: degrees(180),
  lat: degrees(90),
  speed: orUnknown(z.number().min(0).max(500)),
  odometer: orUnknown(z.number().min(0).max(9_999_999)),
  soc: orUnknown(
    z.int().refine((soc) => (soc >= 0 && soc <= 100) || isMarker(soc), {
      params: { zh: '须为 0 至 100、254 或 255', en: 'Must be 0 to 100, 254 or 255' },
    }),
  ),
  state: codeOf(vehicleState),
  chargingState: codeOf(vehicleChargingState),
  alarmLevel: codeOf(vehicleAlarmLevel),
  carType: codeOf(carType),
});

/** One report of a gateway, as it is stored. */
export const reportSchema = (now: Date, oldest: Date, batchDatum: string) =>
  fields
    .extend({
      datum: orUnknown(z.string())
        .transform((name) => name ?? batchDatum)
        .pipe(datumName),
    })
    .refine(({ lng, lat }) => (lng === null) === (lat === null), {
      params: { zh: '经度和纬度须同时提供', en: 'lng and lat must come together' },
    })
    // A report that is dated in the future would shut out every correct report until that time.
    .refine(({ time }) => time.getTime() <= now.getTime() + maxMinutesAhead * 60_000, {
      path: ['time'],
      params: {
        zh: `比平台时间快 ${maxMinutesAhead} 分钟以上`,
        en: `More than ${maxMinutesAhead} minutes in the future`,
      },
    })
    .refine(({ time }) => time >= oldest, {
      path: ['time'],
      params: { zh: '早于轨迹的保留期限', en: 'Older than tracks are kept' },
    })
    .transform(({ time, lng, lat, datum, soc, ...report }) => ({
      ...report,
      reportedAt: time,
      soc: isMarker(soc) ? null : soc,
      socMarker: isMarker(soc) ? soc : null,
      // A receiver without a fix says 0, 0.
      position:
        lng === null || lat === null || (!lng && !lat) ? null : toGcj02({ lng, lat }, datum),
    }));

export type Report = z.output<ReturnType<typeof reportSchema>>;
