import * as z from 'zod';
import { inside } from './worlds.ts';

export type Fields = Record<string, unknown>;

/** A required field takes the first of these that it accepts. A scope is one that the caller may grant. */
const candidates = [
  { kind: 'regions', regionCodes: [inside.countyCode] },
  'example-text',
  '2026-06-01',
  '2026-Q1',
  '2026-06-01T10:00:00+08:00',
  '13800000000',
  'someone@example.com',
  'sixteen-chars-ab',
  'https://peer.invalid',
  '1.00',
  '1',
  inside.cityCode,
  1,
  2026,
  true,
  [],
  null,
];

function valuesFor(schema: z.core.$ZodType, known: unknown): unknown[] {
  const inner = schema instanceof z.ZodDefault ? schema.unwrap() : schema;
  if (inner instanceof z.ZodEnum) return inner.options;
  if (schema instanceof z.ZodObject) return exampleInputs(schema, {}, Object(known));
  const lists = schema instanceof z.ZodArray ? [valuesFor(schema.element, undefined)] : [];
  const values = [undefined, ...candidates, ...lists, known];
  return [values.find((value) => z.safeParse(schema, value).success)];
}

/**
 * Valid inputs that hold the `given` fields: one, and one more for each further value of an
 * enumeration that is not optional.
 * A field that accepts no candidate takes its value from `record`.
 */
export function exampleInputs(input: z.ZodObject, given: Fields, record: Fields = {}): Fields[] {
  const choices = Object.entries(input.shape).map(
    ([name, schema]) =>
      [name, name in given ? [given[name]] : valuesFor(schema, record[name])] as const,
  );
  const first = Object.fromEntries(choices.map(([name, [value]]) => [name, value]));
  const variants = choices.flatMap(([name, values]) =>
    values.slice(1).map((value) => ({ ...first, [name]: value })),
  );
  return [first, ...variants].filter((fields) => input.safeParse(fields).success);
}
