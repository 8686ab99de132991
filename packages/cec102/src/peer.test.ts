import { expect, test } from 'vitest';
import { encrypt } from './crypto.ts';
import { type Exchange, Findings, Peer, type PeerOptions, sealReply } from './index.ts';
import { tokenLifetimeMs } from './read-reply.ts';
import { keys } from './testing/messages.ts';

const page = '{"PageNo":1,"PageCount":0,"ItemSize":0,"StationInfos":[]}';
const sealed = (text: string) => new Response(sealReply(text, keys));

function setUp(answer: () => Response = () => sealed(page), options: Partial<PeerOptions> = {}) {
  const calls: { url: string; init: RequestInit }[] = [];
  const exchanges: Exchange[] = [];
  let tokens = 0;
  const peer = new Peer({
    baseUrl: 'http://peer.invalid/evcs/v1/',
    operatorId: 'PLATFORM1',
    keys,
    onExchange: (exchange) => exchanges.push(exchange),
    async http(url, init) {
      calls.push({ url, init });
      if (!url.endsWith('query_token')) return answer();
      return sealed(`{"SuccStat":0,"AccessToken":"token-${++tokens}","TokenAvailableTime":7200.0}`);
    },
    ...options,
  });
  return {
    calls,
    exchanges,
    pull: () => peer.call('query_stations_info', {}),
    tokens: () => tokens,
  };
}

test('calls share a token until it nears its end, and the log holds no secret', async () => {
  let time = 0;
  const { pull, tokens, exchanges } = setUp(undefined, { now: () => new Date(time) });
  await Promise.all([pull(), pull(), pull()]);
  expect(tokens()).toBe(1);
  time = 7_000_000;
  await pull();
  expect(tokens()).toBe(2);
  expect(exchanges).toHaveLength(6);
  expect(JSON.stringify(exchanges)).not.toMatch(/token-1|operator-secret/);
});

test('4002, even as an unsigned string, gets one new token and no more', async () => {
  const { pull, tokens, calls } = setUp(() => new Response('{"Ret":"4002","Msg":null}'));
  await expect(pull()).rejects.toMatchObject({ kind: 'refused', ret: 4002 });
  expect(tokens()).toBe(2);
  expect(calls[3]?.init).toMatchObject({
    headers: { authorization: 'Bearer token-2' },
    redirect: 'manual',
  });
});

test("a peer's own options", async () => {
  const wronglySigned = () => Response.json({ Ret: 0, Data: encrypt(page, keys), Sig: 'X' });
  await expect(setUp(wronglySigned).pull()).rejects.toMatchObject({ kind: 'badReply' });
  const { pull, calls } = setUp(wronglySigned, {
    uncheckedReplySig: true,
    lowerCaseSig: true,
    supervisePrefix: true,
    tokenUrl: 'http://auth.invalid/v2',
  });
  expect(await pull()).toMatchObject({ total: 0 });
  expect(calls.map(({ url }) => url)).toEqual([
    'http://auth.invalid/v2/query_token',
    'http://peer.invalid/evcs/v1/supervise_query_stations_info',
  ]);
  expect(calls[1]?.init.body).toMatch(/"Sig":"[\da-f]{32}"/);
});

test.each<[string, PeerOptions['http']]>([
  ['httpStatus', async () => new Response('', { status: 302 })],
  ['tooLarge', async () => new Response('x'.repeat(1001))],
  ['badReply', async () => new Response('<html>')],
  ['tokenDenied', async () => sealed('{"SuccStat":1,"FailReason":2}')],
  ['unreachable', () => Promise.reject(new Error('ECONNREFUSED'))],
])('%s is thrown and reported', async (kind, http) => {
  const { pull, exchanges } = setUp(undefined, { http, maxReplyBytes: 1000 });
  await expect(pull()).rejects.toMatchObject({ kind });
  expect(exchanges).toMatchObject([{ error: { kind } }]);
});

test('a lifetime may be an absolute time, and is at most 7 days', () => {
  const now = new Date(1_772_330_400_000);
  const sent = [60, 1_772_330_460, 1_772_330_460_000, 99_999_999, 0, undefined];
  expect(sent.map((value) => tokenLifetimeMs(value, now, new Findings()) / 1000)).toEqual([
    60, 60, 60, 604_800, 7200, 7200,
  ]);
});
