import { interfaceNames, ret, sealRequest } from '@evcs/cec102';
import { freePorts } from '@evcs/config/ports';
import { type Audience, audienceProfiles, audiences } from '@evcs/domain/audiences';
import { permissionsOfAudience } from '@evcs/domain/permissions';
import type { FastifyInstance } from 'fastify';
import { afterAll, assert, expect, test } from 'vitest';
import * as z from 'zod';
import { apiRoutes } from '../../../modules.ts';
import { type RegisteredRoute, watchRoutes } from '../../../testing/registered-routes.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { openPorts } from '../../open-ports.ts';
import { createConsoleServer } from '../create-console-server.ts';

const firstPort = await freePorts();
const held = new AsyncDisposableStack();
afterAll(() => held.disposeAsync());
const platform = held.use(await startPlatform({ env: { EVCS_PORT: String(firstPort) } }));

/** For each console, an account whose only role the test rewrites. */
const accounts = new Map();
for (const [audience, builtIn] of [
  ['operations', 'finance'],
  ['government', 'government'],
  ['operator', 'operator'],
] as const) {
  const { token, accountId } = await platform.signedIn(builtIn);
  const code = `probe-${audience}`;
  await platform.db
    .insertInto('roles')
    .values({ code, audience, name: code, permissions: permissionsOfAudience(audience) })
    .execute();
  await platform.db
    .updateTable('accountRoles')
    .set({ roleCode: code })
    .where('accountId', '=', accountId)
    .execute();
  accounts.set(audience, { token, code });
}

/** Outside the API, and open to all: the health check and a console's own files. */
const notApi = new Set(['GET /healthz', 'GET /readyz', 'GET /*']);
/** These read a file, and store nothing. */
const fileChecks = [
  'inspection-marks',
  'grant-meter-readings',
  'grant-payments',
  'target-files',
  'townships',
  'vehicle-counts',
].map((table) => `POST /api/${table}/check`);
const unlogged = new Set([
  ...fileChecks,
  'POST /api/comm/user/loginOut',
  'POST /api/comm/user/secondFactor',
  'POST /api/profile/second-factor',
  'POST /api/notice/clear',
  'POST /api/upload/import-piece',
  'POST /api/upload/attachment-piece',
]);

/** These create nothing, so a repeat does no harm. Every other change honours `Idempotency-Key`. */
const harmlessToRepeat = new Set([
  ...fileChecks,
  'POST /api/captcha',
  'POST /api/comm/user/login',
  'POST /api/comm/user/loginOut',
  'POST /api/comm/user/secondFactor',
  'POST /api/profile/second-factor',
  'POST /api/profile/second-factor/confirm',
  'POST /api/profile/second-factor/recovery-codes',
  'POST /api/profile/second-factor/remove',
  'POST /api/socialLogin/start',
  'POST /api/socialLogin',
  'POST /api/register/code',
  'POST /api/notice/clear',
  'POST /api/upload/import-piece',
  'POST /api/upload/attachment-piece',
  'POST /api/gateway/vehicles',
  'POST /api/orders/:id/stop',
  'POST /api/messages/:id/replay',
  'POST /api/links/:id/test',
  'POST /api/links/:id/check-message',
  'PUT /api/profile/password',
]);
/** These replace one value that no form reads first. Every other PUT takes a `version`. */
const notEdits = new Set([
  'PUT /api/upload/avatar',
  'PUT /api/profile/password',
  'PUT /api/links/:id/keys/outbound',
]);

const sender = { operatorId: 'PROBE0001', at: platform.now(), seq: 1 };
const signed = sealRequest('{}', {
  ...sender,
  keys: await platform.addOperator(sender.operatorId),
});
const guardedInterfaces = interfaceNames.filter((name) => name !== 'query_token');

async function faultsOf(app: FastifyInstance, routes: RegisteredRoute[], audience?: Audience) {
  const { paths = {} } = (await app.inject({ url: '/api/openapi.json' })).json();
  const faults: string[] = [];

  for (const { method, url, schema = {} } of routes) {
    const name = `${method} ${url}`;
    const isTwin =
      method === 'HEAD' && routes.some((get) => get.method === 'GET' && get.url === url);
    if (isTwin || notApi.has(name)) continue;
    const fault = (text: string) => faults.push(`${name} ${text}`);
    async function refuses(token: string | undefined, status: number) {
      const request = { method, headers: token ? { token, authorization: `Bearer ${token}` } : {} };
      const urlWith = (part: string) => url.replaceAll(/:\w+/g, part);
      if (audience) {
        // As a stream, so that a wrongly opened stream of events cannot hang the test.
        const answer = await app.inject({ ...request, url: urlWith('1'), payloadAsStream: true });
        return answer.statusCode === status;
      }
      // The feed looks at a token only once the signature has passed, and refuses in its body.
      const answers = await Promise.all(
        guardedInterfaces.map((each) =>
          app.inject({ ...request, url: urlWith(each), body: signed }),
        ),
      );
      return answers.every((answer) => answer.json().Ret === ret.badToken);
    }

    const described = paths[url.replaceAll(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
    if (audience && !described) fault('is missing from OpenAPI');
    if (audience && method !== 'GET') {
      const isRepeatable = harmlessToRepeat.has(name) || url.endsWith('/reveal');
      if (!isRepeatable && !schema.headers) fault('ignores Idempotency-Key');
      const checksVersion = Object(schema.body).shape?.version && Object(schema.response)[409];
      if (method === 'PUT' && !notEdits.has(name) && !checksVersion)
        fault('lets a stale edit through');
    }
    if (audience && schema.security?.length === 0) continue;

    const access = schema['x-permission'];
    if (audience && !access) fault('declares no permission');
    if (!(await refuses(undefined, 401))) fault('serves a stranger');
    for (const other of audiences.filter((each) => each !== audience)) {
      if (!(await refuses(accounts.get(other).token, 401))) fault(`accepts a token of ${other}`);
    }
    if (!audience) continue;
    const isList = described?.parameters?.some(
      (parameter: { name: string }) => parameter.name === 'pageSize',
    );
    // The statistics have one export for both of their calls.
    const exportUrl = `${url.replace('/stats/analysis', '/stats')}/export`;
    if (isList && !routes.some((other) => other.url === exportUrl)) fault('has no export');
    if (method !== 'GET' && !schema['x-action'] && !unlogged.has(name)) fault('has no action');
    if (access && access !== 'signed-in' && access !== 'gateway') {
      const { token, code } = accounts.get(audience);
      const permissions = permissionsOfAudience(audience).filter((each) => each !== access);
      await platform.db
        .updateTable('roles')
        .set({ permissions })
        .where('code', '=', code)
        .execute();
      if (!(await refuses(token, 403))) fault(`serves an account without ${access}`);
    }
  }
  return faults;
}

test('every route of every port is declared public, or is guarded, described and logged', async () => {
  const servers = await watchRoutes(async () =>
    held.use(await openPorts(platform, new AbortController().signal)),
  );
  const faults: Record<string, string[]> = {};
  for (const [app, routes] of servers) {
    const offset = Number(new URL(app.listeningOrigin).port) - firstPort;
    const audience = audiences.find((each) => audienceProfiles[each].portOffset === offset);
    expect(routes.map(({ url }) => url)).toContain(
      audience ? '/api/orders/:id' : '/evcs/:version/:interface',
    );
    faults[audience ?? 'feed'] = await faultsOf(app, routes, audience);
  }
  expect(faults).toEqual({ operations: [], government: [], operator: [], feed: [] });
});

test('a route that keeps answers by key declares the secrets that it carries', () => {
  const undeclared = apiRoutes.flatMap(({ endpoint, takesKey }) =>
    (['input', 'output'] as const)
      .filter((side) => takesKey && endpoint.secretIn !== side)
      .filter((side) =>
        /"\w*(password|secret|token)":/i.test(
          JSON.stringify(z.toJSONSchema(endpoint[side], { io: side })),
        ),
      )
      .map((side) => `${endpoint.path} ${side}`),
  );
  expect(undeclared).toEqual([]);
});

test('the walk finds each kind of fault in a route that goes round the guard', async () => {
  const [server] = await watchRoutes(() => createConsoleServer(platform, 'operator'));
  assert(server);
  const [app, routes] = server;
  held.use(app);
  routes.length = 0;
  app.put('/api/bare', { schema: { hide: true } }, () => ({}));
  const schema = { summary: 'Only claims a permission', 'x-permission': 'order:read' };
  app.get('/api/claims', { schema }, () => ({}));

  expect(await faultsOf(app, routes, 'operator')).toEqual([
    'PUT /api/bare is missing from OpenAPI',
    'PUT /api/bare ignores Idempotency-Key',
    'PUT /api/bare lets a stale edit through',
    'PUT /api/bare declares no permission',
    'PUT /api/bare serves a stranger',
    'PUT /api/bare accepts a token of operations',
    'PUT /api/bare accepts a token of government',
    'PUT /api/bare has no action',
    'GET /api/claims serves a stranger',
    'GET /api/claims accepts a token of operations',
    'GET /api/claims accepts a token of government',
    'GET /api/claims serves an account without order:read',
  ]);
});
