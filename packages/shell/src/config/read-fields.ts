type Check<Value> = (value: unknown) => value is Value;
export type Checks<Fields> = { [Name in keyof Fields]: Check<Fields[Name]> };

export const isText = (value: unknown) => typeof value === 'string';
export const isFlag = (value: unknown) => typeof value === 'boolean';
export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isText);

export const isOneOf =
  <const Value>(values: readonly Value[]) =>
  (value: unknown): value is Value =>
    values.some((allowed) => allowed === value);

export const isWholeUpTo =
  (max: number) =>
  (value: unknown): value is number =>
    typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= max;

/**
 * Takes each good field and keeps the default of the rest, which it names.
 * It runs before the sign-in page, which has no room for a schema library.
 */
export function readFields<Fields extends object>(
  given: Record<string, unknown>,
  defaults: Fields,
  checks: Checks<Fields>,
): { fields: Fields; refused: string[] } {
  const fields = { ...defaults };
  const refused = new Set(Object.keys(given));
  for (const name in checks) {
    const value: unknown = given[name];
    if (!checks[name](value)) continue;
    fields[name] = value;
    refused.delete(name);
  }
  return { fields, refused: [...refused] };
}
