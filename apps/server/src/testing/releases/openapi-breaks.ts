import { type Comparison, type Schema, schemaBreaks } from './schema-breaks.ts';

type Content = Record<string, { schema: Schema }>;

export interface Operation {
  security?: unknown[];
  'x-permission'?: string;
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  components: { schemas: Record<string, Schema> };
  paths: Record<string, Record<string, Operation>>;
}

/** A call's whole input as one object, so that one comparison covers it. */
function inputOf({ parameters = [], requestBody }: Operation): Schema {
  const body = requestBody?.content['application/json']?.schema ?? { type: 'object' };
  const named = parameters.map((each) => ({ ...each, key: `${each.in}.${each.name}` }));
  return {
    type: 'object',
    properties: { body, ...Object.fromEntries(named.map(({ key, schema }) => [key, schema])) },
    required: named.filter(({ required }) => required).map(({ key }) => key),
  };
}

function outputOf({ responses }: Operation): Schema {
  const answers = Object.entries(responses).flatMap(([status, { content = {} }]) =>
    Object.entries(content).map(([type, { schema }]) => [`${status}(${type})`, schema]),
  );
  return { type: 'object', properties: Object.fromEntries(answers) };
}

const accessOf = (operation: Operation): string =>
  operation.security?.length === 0 ? 'public' : (operation['x-permission'] ?? 'signed-in');

/** Each way in which `now` would fail a program that was written for `old`. */
export function openApiBreaks(old: OpenApi, now: OpenApi): string[] {
  const named = { oldSchemas: old.components.schemas, newSchemas: now.components.schemas };
  return Object.entries(old.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) => {
      const is = now.paths[path]?.[method];
      const call = `${method.toUpperCase()} ${path}`;
      if (!is) return [`${call} is gone`];
      const compare = (side: Comparison['side'], of: (operation: Operation) => Schema) =>
        schemaBreaks(of(was), of(is), `${call} ${side}`, { ...named, side });
      const isAsOpen = [accessOf(was), 'public'].includes(accessOf(is));
      return [
        ...(isAsOpen ? [] : [`${call} now needs ${accessOf(is)}`]),
        ...compare('input', inputOf),
        ...compare('output', outputOf),
      ];
    }),
  );
}
