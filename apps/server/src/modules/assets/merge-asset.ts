import { isDeepStrictEqual } from 'node:util';
import type { AssetDetails } from '../../platform/db/tables/assets.ts';

const givenOnly = (details: AssetDetails = {}): AssetDetails =>
  Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));

export const mergeDetails = (
  stored: AssetDetails | undefined,
  given: AssetDetails | undefined,
): AssetDetails => ({
  ...stored,
  ...givenOnly(given),
});

/** Whether writing `fields` would change the stored row. */
export const differs = <Fields extends object>(stored: Fields, fields: Partial<Fields>): boolean =>
  !isDeepStrictEqual(stored, { ...stored, ...fields });
