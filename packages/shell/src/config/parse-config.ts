import { isRecord, parseJson } from '@evcs/domain/json';
import * as z from 'zod/mini';
import { defaultKeepAliveMax, defaultRequestTimeoutMs } from '../constants.ts';

const text = (fallback = '') => z._default(z.string(), fallback);
const flag = (fallback: boolean) => z._default(z.boolean(), fallback);
const wholeUpTo = (max: number) => z.int().check(z.gte(1), z.lte(max));
const tileUrl = z
  .string()
  .check(
    z.refine((url) => url === '' || ['{z}', '{x}', '{y}'].every((part) => url.includes(part))),
  );

/** A console's `config.json`. docs/consoles.md explains each switch. */
const configSchema = z.object({
  baseUrl: text('/api'),
  requestTimeoutMs: z._default(wholeUpTo(3_600_000), defaultRequestTimeoutMs),
  contentType: z._default(
    z.enum(['application/json', 'application/x-www-form-urlencoded']),
    'application/json',
  ),
  loadingUrls: z._default(z.array(z.string()), ['doEdit']),
  extensions: flag(true),
  routeMode: z._default(z.enum(['all', 'intelligence', 'visit']), 'all'),
  rolesControl: flag(true),
  loginInterception: flag(true),
  recordRoute: flag(true),
  loginRsa: flag(false),
  responseKey: text(),
  keepAliveMax: z._default(wholeUpTo(100), defaultKeepAliveMax),
  transferRouteName: text(),
  title: text(),
  logo: text(),
  copyright: text(),
  uploadPath: text('/upload'),
  fileBaseUrl: text(),
  mapTiles: z._default(
    z.partial(
      z.strictObject({
        street: tileUrl,
        satellite: tileUrl,
        key: z.string(),
        datum: z.enum(['gcj02', 'wgs84']),
        credit: z.string(),
      }),
    ),
    {},
  ),
});

export type Config = z.output<typeof configSchema>;
export const defaultConfig = configSchema.parse({});

export type ConfigProblem =
  | { kind: 'unreachable' }
  | { kind: 'damaged' }
  | { kind: 'switches'; names: string[] };

export interface LoadedConfig {
  config: Config;
  problem?: ConfigProblem;
}

export function parseConfig(json: string): LoadedConfig {
  const given = parseJson(json);
  if (!isRecord(given)) return { config: defaultConfig, problem: { kind: 'damaged' } };
  const wrong = configSchema.safeParse(given).error?.issues.map(({ path }) => path[0]) ?? [];
  const names = Object.keys(given).filter(
    (name) => wrong.includes(name) || !Object.hasOwn(defaultConfig, name),
  );
  const config = configSchema.parse(
    Object.fromEntries(Object.entries(given).filter(([name]) => !names.includes(name))),
  );
  return names.length > 0 ? { config, problem: { kind: 'switches', names } } : { config };
}
