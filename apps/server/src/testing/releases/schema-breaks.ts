/** The part of JSON Schema that the API's documents use. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  const?: unknown;
  enum?: unknown[];
  format?: string;
  pattern?: string;
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export interface Comparison {
  /** An input must accept all that it did. An output must hold all that it did, in no new type. */
  side: 'input' | 'output';
  oldSchemas: Record<string, Schema>;
  newSchemas: Record<string, Schema>;
  /** The references being followed, so that a recursive schema ends. */
  following?: string[];
}

const floors = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const ceilings = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** The alternatives that a schema allows, each with at most one type. */
function variantsOf(schema: Schema, named: Record<string, Schema>): Schema[] {
  const target = schema.$ref && named[schema.$ref.replace(/.*\//, '')];
  const choices = target ? [target] : (schema.anyOf ?? schema.oneOf);
  if (choices) return choices.flatMap((choice) => variantsOf(choice, named));
  const values = 'const' in schema ? [schema.const] : schema.enum;
  return [schema.type].flat().map((type) => ({ ...schema, type, enum: values }));
}

const holds = (wide: Schema, narrow: Schema): boolean =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

/** How `now` would fail a caller that was written for `old`. */
export function schemaBreaks(old: Schema, now: Schema, at: string, given: Comparison): string[] {
  const { side, following = [] } = given;
  if (old.$ref && following.includes(`${old.$ref} ${now.$ref}`)) return [];
  const comparison = { ...given, following: [...following, `${old.$ref} ${now.$ref}`] };
  const olds = variantsOf(old, given.oldSchemas);
  const nows = variantsOf(now, given.newSchemas);

  // Each thing that can be sent needs one alternative, on the receiving side, that takes it.
  const [sent, received] = side === 'input' ? [olds, nows] : [nows, olds];
  return sent.flatMap((variant) => {
    const [fewest] = received
      .filter((receiver) => holds(receiver, variant))
      .map((receiver) =>
        side === 'input'
          ? [
              ...inputBreaks(variant, receiver, at),
              ...partBreaks(variant, receiver, at, comparison),
            ]
          : [
              ...outputBreaks(receiver, variant, at),
              ...partBreaks(receiver, variant, at, comparison),
            ],
      )
      .toSorted((one, other) => one.length - other.length);
    const verb = side === 'input' ? 'no longer takes' : 'may now be';
    return fewest ?? [`${at} ${verb} ${String(variant.type ?? 'anything')}`];
  });
}

function inputBreaks(old: Schema, now: Schema, at: string): string[] {
  const narrowed = [
    ...floors.filter((limit) => (now[limit] ?? -Infinity) > (old[limit] ?? -Infinity)),
    ...ceilings.filter((limit) => (now[limit] ?? Infinity) < (old[limit] ?? Infinity)),
    ...(['pattern', 'format'] as const).filter((rule) => now[rule] && now[rule] !== old[rule]),
    ...(now.enum && !old.enum?.every((value) => now.enum?.includes(value)) ? ['enum'] : []),
  ];
  const required = (now.required ?? []).filter((name) => !old.required?.includes(name));
  const isDefaultKept = JSON.stringify(old.default ?? now.default) === JSON.stringify(now.default);
  return [
    ...narrowed.map((rule) => `${at} has a stricter ${rule}`),
    ...required.map((name) => `${at}.${name} is now required`),
    ...(isDefaultKept ? [] : [`${at} has another default`]),
  ];
}

/** An enumeration may gain values. Losing one while gaining another is a renaming. */
function outputBreaks(old: Schema, now: Schema, at: string): string[] {
  const lacks = (one: Schema, other: Schema) =>
    other.enum?.some((value) => one.enum && !one.enum.includes(value));
  const optional = (old.required ?? []).filter(
    (name) => now.properties?.[name] && !now.required?.includes(name),
  );
  return [
    ...optional.map((name) => `${at}.${name} may now be absent`),
    ...(old.format && old.format !== now.format ? [`${at} has another format`] : []),
    ...(lacks(old, now) && lacks(now, old) ? [`${at} has other values`] : []),
  ];
}

const asSchema = (part: Schema | boolean | undefined): Schema | undefined =>
  typeof part === 'object' ? part : undefined;

function partBreaks(old: Schema, now: Schema, at: string, comparison: Comparison): string[] {
  const compare = (name: string, was?: Schema, is?: Schema): string[] => {
    if (!was) return [];
    return is ? schemaBreaks(was, is, at + name, comparison) : [`${at}${name} is gone`];
  };
  return [
    ...Object.entries(old.properties ?? {}).flatMap(([name, was]) =>
      compare(`.${name}`, was, now.properties?.[name]),
    ),
    ...(old.prefixItems ?? []).flatMap((was, index) =>
      compare(`[${index}]`, was, now.prefixItems?.[index]),
    ),
    ...compare('[]', asSchema(old.items), asSchema(now.items)),
    ...compare('.*', asSchema(old.additionalProperties), asSchema(now.additionalProperties)),
  ];
}
