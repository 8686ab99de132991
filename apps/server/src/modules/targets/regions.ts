import type { Progress } from '@evcs/contract/targets';
import type { Region } from '@evcs/domain/regions';
import { holdsScope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import type { Official } from '../../platform/viewer.ts';

export type TargetRegion = Region & Pick<Progress, 'level' | 'parentCode'>;

/** The regions that lie wholly within the scope, each before its parts. A city that is its own county counts once. */
export function regionsOf({ province, viewer: { scope } }: Official): TargetRegion[] {
  const holds = (code: string) =>
    holdsScope(province, scope, { kind: 'regions', regionCodes: [code] });
  const isWhole = scope.kind === 'everything';
  const parts = province.cities.flatMap(({ code, name, counties }): TargetRegion[] => [
    { code, name, level: 'city', parentCode: isWhole ? province.code : null },
    ...counties
      .filter((county) => county.code !== code)
      .map((county) => ({
        ...county,
        level: 'county' as const,
        parentCode: holds(code) ? code : null,
      })),
  ]);
  const whole = {
    code: province.code,
    name: province.name,
    level: 'province',
    parentCode: null,
  } as const;
  return [...(isWhole ? [whole] : []), ...parts.filter(({ code }) => holds(code))];
}

export const liesIn = (
  { code, level }: TargetRegion,
  place: { cityCode: string | null; countyCode: string | null },
): boolean => level === 'province' || place[level === 'city' ? 'cityCode' : 'countyCode'] === code;

export const unknownRegion: Text = { zh: '不是您范围内的地区', en: 'is no region in your scope' };
