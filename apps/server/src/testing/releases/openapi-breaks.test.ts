import { expect, test } from 'vitest';
import * as z from 'zod';
import { type OpenApi, openApiBreaks, type Operation } from './openapi-breaks.ts';
import type { Schema } from './schema-breaks.ts';

const json = (schema: Schema) => ({ content: { 'application/json': { schema } } });
const withField = (field: z.ZodType | undefined, io: 'input' | 'output'): Schema =>
  Object(z.toJSONSchema(z.object(field ? { field } : {}), { io }));

const api = (post: Partial<Operation>, schemas = {}): OpenApi => ({
  components: { schemas },
  paths: { '/a': { post: { responses: {}, ...post } } },
});
const taking = (field?: z.ZodType) => api({ requestBody: json(withField(field, 'input')) });
const giving = (field?: z.ZodType) => api({ responses: { 200: json(withField(field, 'output')) } });

type Case = [old: z.ZodType | undefined, now: z.ZodType | undefined, ending: string];
const text = z.string();
const shape = (kind: string, size: z.ZodType) => z.object({ kind: z.literal(kind), size });

function expectBreak(breaks: string[], ending: string): void {
  expect(breaks.map((each) => each.slice(-ending.length))).toEqual(ending ? [ending] : []);
}

test.for<Case>([
  [undefined, text.optional(), ''],
  [text, text.nullish(), ''],
  [text.max(5), text.max(6), ''],
  [z.enum(['a']), z.enum(['a', 'b']), ''],
  [z.int(), z.number(), ''],
  [shape('a', text), z.union([shape('b', z.int()), shape('a', text)]), ''],
  [text.optional(), undefined, 'field is gone'],
  [undefined, text, 'field is now required'],
  [text.optional(), text, 'field is now required'],
  [text.nullable(), text, 'no longer takes null'],
  [z.number(), z.int(), 'no longer takes number'],
  [text, text.max(5), 'stricter maxLength'],
  [z.int().min(0), z.int().min(1), 'stricter minimum'],
  [text, text.regex(/a/), 'stricter pattern'],
  [z.enum(['a', 'b']), z.enum(['a']), 'stricter enum'],
  [z.int().default(20), z.int().default(50), 'another default'],
  [z.union([shape('a', text), shape('b', text)]), shape('a', text), 'kind has a stricter enum'],
])('input %#', ([old, now, ending]) => {
  expectBreak(openApiBreaks(taking(old), taking(now)), ending);
});

test.for<Case>([
  [undefined, text, ''],
  [text.nullable(), text, ''],
  [z.enum(['a']), z.enum(['a', 'b']), ''],
  [text.optional(), undefined, 'field is gone'],
  [text, text.optional(), 'may now be absent'],
  [text, text.nullable(), 'may now be null'],
  [text, z.number(), 'may now be number'],
  [text, z.unknown(), 'may now be anything'],
  [z.iso.datetime(), z.iso.date(), 'another format'],
  [z.enum(['a', 'b']), z.enum(['a', 'c']), 'other values'],
  [
    z.array(z.object({ a: text })).nullable(),
    z.array(z.object({})).nullable(),
    'field[].a is gone',
  ],
  [z.record(text, text), z.record(text, z.boolean()), 'field.* may now be boolean'],
  [z.tuple([text]), z.tuple([z.boolean()]), 'field[0] may now be boolean'],
])('output %#', ([old, now, ending]) => {
  expectBreak(openApiBreaks(giving(old), giving(now)), ending);
});

test('a lost route, a required parameter and another permission each break', () => {
  expect(openApiBreaks(api({}), { ...api({}), paths: {} })).toEqual(['POST /a is gone']);
  const parameters = [{ in: 'header', name: 'Key', required: true, schema: {} }];
  expect(openApiBreaks(api({ security: [] }), api({ parameters, 'x-permission': 'a:b' }))).toEqual([
    'POST /a now needs a:b',
    'POST /a input.header.Key is now required',
  ]);
});

const tree = (type: string) => {
  const node = { $ref: '#/components/schemas/Node' };
  const properties = { name: { type }, children: { type: 'array', items: node } };
  return api({ responses: { 200: json(node) } }, { Node: { type: 'object', properties } });
};

test('a recursive schema is followed once', () => {
  expect(openApiBreaks(tree('string'), tree('string'))).toEqual([]);
  expectBreak(openApiBreaks(tree('string'), tree('integer')), 'name may now be integer');
});
