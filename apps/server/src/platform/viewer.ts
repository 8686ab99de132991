import type { Permission } from '@evcs/domain/permissions';
import { regionName } from '@evcs/domain/regions';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';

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

export interface Caller {
  sessionId: number;
  accountId: number;
  username: string;
  roles: string[];
  permissions: Permission[];
  scope: Scope;
}
