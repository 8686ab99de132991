import type { Permission } from '@evcs/domain/permissions';
import { type Province, regionName } from '@evcs/domain/regions';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { conflict } from './refusal.ts';
import type { SignInStep } from '@evcs/contract/endpoint';

/** The user for whom a query runs: which records and fields they may see, and in what language. */
export interface Viewer {
  scope: Scope;
  permissions: readonly Permission[];
  language: Language;
}

/** A code that names no region any more is shown as it is. */
export const nameOfRegion = (code: string, language: Language): string =>
  regionName(code)?.[language] ?? code;

export function namedPlace(
  { cityCode, countyCode }: { cityCode: string | null; countyCode: string | null },
  language: Language,
) {
  return {
    cityCode,
    cityName: cityCode && nameOfRegion(cityCode, language),
    countyCode,
    countyName: countyCode && nameOfRegion(countyCode, language),
  };
}

interface NamedStation {
  stationId: number;
  stationCode: string;
  stationName: string;
  operatorId: string;
  operatorName: string;
  cityCode: string | null;
  countyCode: string | null;
}

/** The API's `stationRef`, from a row that names a station. */
export const stationRefOf = (row: NamedStation, language: Language) => ({
  stationId: row.stationCode,
  station: { id: String(row.stationId), name: row.stationName },
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ...namedPlace(row, language),
});

/** A viewer, with what it takes to say whether its scope holds another. */
export interface Official {
  viewer: Viewer;
  province: Province;
}

/** The scope of a record that an official makes for her own area. Equal areas give equal JSON. */
export function areaOf({ scope }: Viewer): Scope {
  if (scope.kind === 'everything') return scope;
  if (scope.kind === 'regions' && scope.regionCodes.length > 0)
    return { kind: 'regions', regionCodes: scope.regionCodes.toSorted() };
  throw conflict({
    zh: '此操作需要账号的数据范围为全省或某些地区',
    en: 'This needs an account whose scope is the province or some of its regions',
  });
}

export const nameOfArea = (scope: Scope, province: Province, language: Language): string =>
  (scope.kind === 'regions' ? scope.regionCodes : [province.code])
    .map((code) => nameOfRegion(code, language))
    .join(language === 'zh' ? '、' : ', ');

export interface Caller {
  /** Null for a call with an API key. */
  sessionId: number | null;
  /** The name of that key. */
  apiKey?: string;
  /** The step of signing in that this call is making. */
  step?: SignInStep | undefined;
  accountId: number;
  username: string;
  roles: string[];
  permissions: Permission[];
  scope: Scope;
}
