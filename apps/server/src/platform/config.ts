import { resolve } from 'node:path';
import { parseBandSchedule } from '@evcs/domain/bands';
import { findProvince } from '@evcs/domain/regions';
import { minPasswordLength } from '@evcs/domain/validators';
import * as z from 'zod';
import { SetupError } from './setup-error.ts';

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const atLeast = (length: number) =>
  z.string().min(length, `must have at least ${length} characters`);

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')]);

const trustedProxies = z.union(
  [
    z.stringbool(),
    z
      .string()
      .transform((list) => list.split(/\s*,\s*/))
      .pipe(z.array(addressOrRange)),
  ],
  { error: "must be true, or the proxies' addresses separated by commas" },
);

const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });

const origins = z
  .string()
  .transform((list) => list.trim().split(/\s*,\s*/))
  .refine(
    (list) => list.every((origin) => /^https?:\/\/(\*\.)?[\w.-]+(:\d+)?$/.test(origin)),
    'must be origins such as https://tiles.example.org, separated by commas',
  );

/** Every setting, by the name of its environment variable. */
const settings = z.object({
  EVCS_HOST: z.string().default('127.0.0.1'),
  EVCS_PORT: wholeNumber(1, 65_532).default(10_000),
  EVCS_DATA_DIR: z
    .string()
    .default('evcs-data')
    .transform((path) => resolve(path)),
  EVCS_CONSOLES_DIR: z.string().optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' })
    .optional(),
  EVCS_PROVINCE: z
    .string()
    .refine(findProvince, 'must be the GB/T 2260 code of a province, such as 330000')
    .optional(),
  EVCS_DEMO_DAYS: wholeNumber(1, 500).default(500),
  EVCS_COPYRIGHT: z.string().optional(),
  EVCS_ADMIN_PASSWORD: atLeast(minPasswordLength)
    .max(128, 'must have at most 128 characters')
    .optional(),
  EVCS_SECRET_KEY: atLeast(32).optional(),
  EVCS_TRUST_PROXY: trustedProxies.default(false),
  EVCS_CONTENT_ORIGINS: origins.default([]),
  EVCS_CALLS_PER_MINUTE: wholeNumber(60, 10_000_000).default(20_000),
  EVCS_SECURITY_LEVEL: wholeNumber(2, 3).default(2),
  EVCS_PASSWORD_LENGTH: wholeNumber(minPasswordLength, 64).default(minPasswordLength),
  EVCS_PASSWORD_CLASSES: wholeNumber(1, 4).default(1),
  EVCS_PASSWORD_DAYS: wholeNumber(0, 3650).default(0),
  EVCS_PASSWORD_HISTORY: wholeNumber(0, 12).default(0),
  EVCS_UNUSED_DAYS: wholeNumber(0, 3650).default(0),
  EVCS_SESSION_IDLE_MINUTES: wholeNumber(5, 43_200).default(120),
  EVCS_SESSION_MAX_HOURS: wholeNumber(1, 8760).default(24),
  EVCS_DISPLAY_ACCOUNTS: z
    .string()
    .transform((list) =>
      list
        .trim()
        .toLowerCase()
        .split(/\s*,\s*/),
    )
    .default([]),
  EVCS_TOKEN_MINUTES: wholeNumber(1, 525_600).default(60),
  EVCS_RSA_BITS: z
    .enum(['1024', '2048', '3072', '4096'], 'must be 1024, 2048, 3072 or 4096')
    .transform(Number)
    .default(2048),
  EVCS_SMS_WEBHOOK: webUrl.optional(),
  EVCS_SMS_TOKEN: z.string().optional(),
  EVCS_OIDC_ISSUER: webUrl.optional(),
  EVCS_OIDC_CLIENT_ID: z.string().optional(),
  EVCS_OIDC_CLIENT_SECRET: z.string().optional(),
  EVCS_OIDC_CLOCK_SECONDS: wholeNumber(0, 3600).default(120),
  EVCS_OIDC_NAME: z.string().optional(),
  EVCS_PLATFORM_ID: z
    .string()
    .regex(/^[\dA-Za-z]{9}$/, 'must be 9 letters or digits')
    .default('EVCS00001'),
  EVCS_FEED_URL: webUrl.optional(),
  EVCS_FEED_RATE: wholeNumber(1, 1_000_000).default(10_000),
  EVCS_PRIVATE_PEERS: z
    .string()
    .transform((list) => list.trim().split(/\s*,\s*/))
    .pipe(
      z.array(
        z
          .string()
          .refine(
            (entry) => addressOrRange.safeParse(entry).success,
            'must be addresses, CIDR ranges or loopback, separated by commas',
          ),
      ),
    )
    .default([]),
  EVCS_MESSAGE_DAYS: wholeNumber(1, 3650).default(30),
  EVCS_TARIFF_BANDS: z
    .string()
    .refine(
      parseBandSchedule,
      'must be rules such as "valley 22:00-08:00; peak 08:00-22:00; cusp 19:00-21:00 in 7,8"',
    )
    .transform(parseBandSchedule)
    .optional(),
  EVCS_SILENT_ORDER_MINUTES: wholeNumber(5, 43_200).default(120),
  EVCS_LONG_OFFLINE_DAYS: wholeNumber(1, 365).default(7),
  EVCS_ZERO_ENERGY_DAYS: wholeNumber(1, 365).default(30),
  EVCS_CONFIRM_ABOVE_YUAN: wholeNumber(0, 1_000_000).default(5000),
  EVCS_GATEWAY_TOKEN: atLeast(24).optional(),
  EVCS_VEHICLE_DAYS: wholeNumber(1, 365).default(7),
  EVCS_POWER_DAYS: wholeNumber(1, 400).default(35),
  EVCS_EQUIPMENT_ALARM_DAYS: wholeNumber(1, 3650).default(400),
  EVCS_ALARM_WEBHOOK: webUrl.optional(),
  EVCS_ALARM_FORMAT: z
    .enum(['json', 'dingtalk', 'wecom'], 'must be json, dingtalk or wecom')
    .default('json'),
  EVCS_ALARM_SECRET: z.string().optional(),
  EVCS_METRICS_PORT: wholeNumber(1, 65_535).optional(),
  EVCS_METRICS_HOST: z.string().default('127.0.0.1'),
  EVCS_QUERY_SECONDS: wholeNumber(1, 3600).default(25),
  EVCS_DRAIN_SECONDS: wholeNumber(0, 300).default(0),
  EVCS_LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

export const settingNames = Object.keys(settings.shape);

/** The longest six months. */
const halfYearDays = 184;

/** The defaults that security level 3 puts in place of the usual ones. */
const levelThree = {
  EVCS_PASSWORD_LENGTH: '10',
  EVCS_PASSWORD_CLASSES: '3',
  EVCS_PASSWORD_DAYS: '90',
  EVCS_PASSWORD_HISTORY: '5',
  EVCS_UNUSED_DAYS: '90',
  EVCS_SESSION_IDLE_MINUTES: '15',
  EVCS_MESSAGE_DAYS: String(halfYearDays),
} satisfies Partial<Record<keyof typeof settings.shape, string>>;

const consistentSettings = settings
  .refine((config) => config.EVCS_SECURITY_LEVEL < 3 || config.EVCS_MESSAGE_DAYS >= 180, {
    path: ['EVCS_MESSAGE_DAYS'],
    error: 'must be at least 180 at EVCS_SECURITY_LEVEL=3',
  })
  .refine((config) => !config.EVCS_OIDC_ISSUER === !config.EVCS_OIDC_CLIENT_ID, {
    path: ['EVCS_OIDC_ISSUER'],
    error: 'and EVCS_OIDC_CLIENT_ID must be set together',
  });

export type Config = z.output<typeof settings>;

export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const { data, error } = consistentSettings.safeParse({
    ...(Number(given.EVCS_SECURITY_LEVEL) === 3 && levelThree),
    ...given,
  });
  if (data) return data;
  const causes = error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new SetupError([...new Set(causes)].join('; '));
}

/** Level 3 requires a second factor, and keeps the three administrators apart. */
export const isLevelThree = (config: Config): boolean => config.EVCS_SECURITY_LEVEL === 3;
