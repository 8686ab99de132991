import type { Endpoint } from '@evcs/contract/endpoint';
import { permissionsOfRole } from '@evcs/domain/permissions';
import { builtInRoles, isBuiltInRole, isSeparatedRole } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { afterAll, expect, test } from 'vitest';
import { apiRoutes } from '../../../modules.ts';
import { exampleInputs, type Fields } from '../../../testing/example-input.ts';
import type { TestClient } from '../../../testing/test-client.ts';
import { onPostgres, startPlatform } from '../../../testing/test-platform.ts';
import { inside, outside, seedWorlds, unscopedCollections } from '../../../testing/worlds.ts';
import { isServedTo } from '../route.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await seedWorlds(platform);
const admin = await platform.signedIn('admin');

const endpoints = apiRoutes
  .map(({ endpoint }) => endpoint)
  .filter(({ access, streams }) => access !== 'public' && !streams?.includes('text/event-stream'));
const reads = endpoints.filter(({ method, path }) => method === 'GET' && !path.includes('{'));
const collectionOf = ({ path }: Endpoint) => path.replace(/\/\{.*/, '');
const byId = endpoints.filter(
  (endpoint) =>
    endpoint.path.includes('{') && !unscopedCollections.includes(collectionOf(endpoint)),
);

/** Being within the scope is not enough for these. */
const needsMoreThanScope = [
  '/imports/{id}/preview',
  '/imports/{id}/refused-rows',
  '/asset-changes/{id}/correction',
  '/grant-programmes/{id}/payment-list',
];

/** Every record in an answer, be it a page, an array or a tree. */
function recordsIn(data: unknown): Fields[] {
  const records = Array.isArray(data) ? data : (Object(data).items ?? []);
  return records.flatMap(({ children, ...record }: Fields) => [record, ...recordsIn(children)]);
}

async function listed(client: TestClient, collection: string, { marker }: typeof inside) {
  const list = reads.find(({ path }) => path === collection);
  const answer = list && (await client.attempt(list, exampleInputs(list.input, {})[0]));
  return recordsIn(answer?.data).filter((record) => JSON.stringify(record).includes(marker));
}

function inputsFor({ path, input }: Endpoint, record: Fields) {
  const keys = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => [
    name,
    record[name] ?? record.id,
  ]);
  const given = { ...Object.fromEntries(keys), version: record.version ?? 1 };
  const inputs = exampleInputs(input, given, record);
  expect(inputs, `${path} needs a candidate in example-input.ts`).not.toEqual([]);
  return inputs;
}

const outsideRecords = new Map();
for (const collection of new Set([...byId.map(collectionOf), '/stations'])) {
  outsideRecords.set(collection, await listed(admin, collection, outside));
}

/** Filters that ask outright for the other world. */
const pryingFilters = {
  q: outside.marker.toLowerCase(),
  operatorId: outside.operatorId,
  cityCode: outside.cityCode,
  countyCode: outside.countyCode,
  station: outsideRecords.get('/stations')[0].id,
};

test('every collection has a record outside, or is declared to have no scope', () => {
  const unseeded = [...outsideRecords].filter(([, records]) => records.length === 0);
  expect(unseeded.map(([collection]) => `${collection} needs a seeder in worlds.ts`)).toEqual([]);
});

const city: Scope = { kind: 'regions', regionCodes: [inside.cityCode] };
const county: Scope = { kind: 'regions', regionCodes: [inside.countyCode] };
const operator: Scope = { kind: 'operator', operatorId: inside.operatorId };
const scopes = { operations: [city], government: [city, county], operator: [operator] };
const cases = Object.keys(builtInRoles)
  .filter(isBuiltInRole)
  .flatMap((role) => scopes[builtInRoles[role].audience].map((scope) => [role, scope] as const));

/** Each console and each kind of scope. Other roles run the same SQL, so the slower database skips them. */
const fewCases = [
  ['admin', city],
  ['government', county],
  ['operator', operator],
] as const;

test.for(onPostgres ? [...cases, ['admin', operator] as const] : fewCases)(
  '%s with the scope %j reaches its own world and nothing of the other',
  async ([role, scope]) => {
    const client = await platform.signedIn(role, scope);
    const { audience } = builtInRoles[role];
    const app = await platform.server(audience);
    const isServed = (endpoint: Endpoint) => isServedTo(audience, endpoint);
    const faults: string[] = [];
    let seen = '';

    // As plain text, which an export is too.
    async function read({ path, streams }: Endpoint, input: Fields) {
      const fields = Object.entries(input).filter(([, value]) => value !== undefined);
      const query = Object.fromEntries(fields.map(([name, value]) => [name, String(value)]));
      const headers = { token: client.token };
      const { statusCode, body } = await app.inject({ url: `/api${path}`, query, headers });
      const name = `GET ${path} ${JSON.stringify(query)}`;
      if (![200, 403, 404].includes(statusCode)) faults.push(`${name} answers ${statusCode}`);
      if (body.includes(outside.marker)) faults.push(`${name} shows an outside record`);
      if (streams && statusCode === 200 && body.startsWith('{"code"')) {
        faults.push(`${name} answers no file to look into`);
      }
      seen += body;
    }

    for (const endpoint of reads.filter(isServed)) {
      const inputs = inputsFor(endpoint, {});
      const prying = Object.entries(pryingFilters).filter(([name]) => name in endpoint.input.shape);
      for (const input of inputs) await read(endpoint, input);
      for (const [name, value] of prying) await read(endpoint, { ...inputs[0], [name]: value });
    }

    for (const endpoint of byId.filter(isServed)) {
      const { method, path, access } = endpoint;
      for (const record of outsideRecords.get(collectionOf(endpoint))) {
        for (const input of inputsFor(endpoint, record)) {
          const { code } = await client.attempt(endpoint, input);
          if (code !== 404 && code !== 403)
            faults.push(`${method} ${path} answers ${code} outside`);
        }
      }
      if (method !== 'GET' || !['signed-in', ...permissionsOfRole(role)].includes(access)) continue;
      if (needsMoreThanScope.includes(path)) continue;
      for (const record of await listed(client, collectionOf(endpoint), inside)) {
        const [input = {}] = inputsFor(endpoint, record);
        if (endpoint.streams) {
          await read(
            { ...endpoint, path: path.replace('{id}', String(input.id)) },
            { ...input, id: undefined },
          );
          continue;
        }
        const { code, data } = await client.attempt(endpoint, input);
        if (code !== 200) faults.push(`GET ${path} answers ${code} inside`);
        if (JSON.stringify(data).includes(outside.marker)) faults.push(`GET ${path} shows outside`);
      }
    }

    expect(faults).toEqual([]);
    expect(seen).toContain(`${inside.marker}-${isSeparatedRole(role) ? 'program' : 'booked'}`);
  },
);
