import { isDeepStrictEqual } from 'node:util';
import type { DetailsDraft } from './station-draft.ts';

/** What is left out keeps its stored value, and null clears it. */
export const mergeValue = <Value>(
  given: Value | null | undefined,
  stored: Value | null | undefined,
): Value | null => (given === undefined ? (stored ?? null) : given);

export function mergeDetails<Details extends object>(
  stored: Details | undefined,
  given: NoInfer<DetailsDraft<Details>> = {},
): Partial<Details> {
  const details: Partial<Details> = { ...stored };
  for (const name in given) {
    const value: Details[typeof name] | null | undefined = given[name];
    if (value === null) delete details[name];
    else if (value !== undefined) details[name] = value;
  }
  return details;
}

/** Whether writing `fields` would change the stored row. */
export const differs = <Fields extends object>(stored: Fields, fields: Partial<Fields>): boolean =>
  !isDeepStrictEqual(stored, { ...stored, ...fields });

/** A stated date is stored only where there is none. `takeStatedDates` decides on a changed one. */
export const mergeDate = (
  given: string | null | undefined,
  stored: { givenInServiceOn: string | null } | undefined,
  pending?: string | null,
): string | null => stored?.givenInServiceOn ?? mergeValue(given, pending);
