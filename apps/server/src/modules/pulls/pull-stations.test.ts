import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  checkSignature,
  decrypt,
  FeedRefusal,
  Findings,
  parseEnvelope,
  ret,
  sealRefusal,
  sealReply,
} from '@evcs/cec102';
import { listStations } from '@evcs/contract/assets';
import { afterAll, expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { setOutbound } from '../operators/keys/set-outbound.ts';
import { pullStations } from './pull-stations.ts';
import { pullStatistics } from './pull-statistics.ts';

const platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
afterAll(() => platform[Symbol.asyncDispose]());
const { db } = platform;

/** A number is an HTTP status. */
type Answer = object | FeedRefusal | number;
type Request = { PageNo: number; StationID?: string; StartTime: string; EndTime: string };

const refusal = (code: number) => new FeedRefusal(code, { zh: '拒绝', en: 'No' });
const all = Array.from({ length: 25 }, (_, index) => ({
  StationID: `S${index}`,
  StationName: `示例站 ${index}`,
  AreaCode: '330106',
  StationStatus: 50,
}));
const pageOf = (page: number) => all.slice(page * 10 - 10, page * 10);
let operators = 0;

/** An operator whose 25 stations are stored, and whose answers the test then chooses. */
async function start() {
  const id = `PAGER000${++operators}`;
  const keys = await platform.addOperator(id);
  let answer = ({ PageNo }: Request): Answer => ({ ItemSize: 25, StationInfos: pageOf(PageNo) });
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const findings = new Findings();
      const signed = checkSignature(parseEnvelope(body, findings), [keys], findings);
      const reply = request.url?.endsWith('query_token')
        ? { SuccStat: 0, AccessToken: 'token', TokenAvailableTime: 7200 }
        : answer(JSON.parse(decrypt(signed, findings)));
      if (typeof reply === 'number') return response.writeHead(reply).end();
      if (reply instanceof FeedRefusal) return response.end(sealRefusal(reply, keys));
      return response.end(sealReply(JSON.stringify(reply), keys));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${Object(server.address()).port}/evcs/v1`;
  await transact(db, (tx) => setOutbound(tx, platform, id, { baseUrl, keys, approved: true }));
  await pullStations(platform, id, { full: true });
  return {
    id,
    answerWith: (next: typeof answer) => void (answer = next),
    pull: (kind: 'allStations' | 'changedStations' | 'statistics') =>
      db
        .selectFrom('pulls')
        .select(['state', 'count'])
        .where('operatorId', '=', id)
        .where('kind', '=', kind)
        .executeTakeFirst(),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}

test('no sloppy pager gets a station taken for gone', async () => {
  await using operator = await start();
  const endingIn = (end: Answer) => (page: number) =>
    page > 3 ? end : { PageCount: 3, StationInfos: pageOf(page) };
  const pagers: [state: string, count: number | null, answer: (page: number) => Answer][] = [
    ['succeeded', 25, (page) => ({ PageCount: 1, StationInfos: pageOf(page) })],
    ['succeeded', 25, (page) => ({ ItemSize: pageOf(page).length, StationInfos: pageOf(page) })],
    ['succeeded', 25, (page) => ({ PageCount: 0, ItemSize: 0, StationInfos: pageOf(page) })],
    ['succeeded', 25, (page) => ({ StationInfos: pageOf(Math.min(page, 3)) })],
    ['succeeded', 25, endingIn(refusal(ret.badPayload))],
    ['succeeded', 25, endingIn(500)],
    ['failed', null, endingIn(503)],
    ['failed', null, endingIn(refusal(ret.busy))],
    ['failed', null, (page) => (page > 1 ? 500 : { PageCount: 3, StationInfos: pageOf(1) })],
    ['incomplete', 0, () => ({ PageCount: 0, ItemSize: 0, StationInfos: [] })],
  ];
  for (const [state, count, answer] of pagers) {
    operator.answerWith(({ PageNo }) => answer(PageNo));
    await pullStations(platform, operator.id, { full: true }).catch(() => {});
    expect(await operator.pull('allStations')).toEqual({ state, count });
  }
  const missing = db.selectFrom('stations').select('code').where('missingSince', 'is not', null);
  expect(await missing.execute()).toEqual([]);

  await pullStations(platform, operator.id);
  expect(await operator.pull('changedStations')).toEqual({ state: 'succeeded', count: 0 });
});

test('a pile that a complete pull omits is retired, also when the last page repeats', async () => {
  await using operator = await start();
  const admin = await platform.signedIn('admin');
  async function pullWith(...piles: string[]) {
    const EquipmentInfos = piles.map((EquipmentID) => ({
      EquipmentID,
      Power: 120,
      ConnectorInfos: [{ ConnectorID: `${EquipmentID}-1` }],
    }));
    operator.answerWith(() => ({
      StationInfos: all.with(24, Object.assign({ EquipmentInfos }, all[24])),
    }));
    await pullStations(platform, operator.id, { full: true });
    return (await admin.call(listStations, { operatorId: operator.id, q: 'S24' })).items;
  }
  expect(await pullWith('A', 'B')).toMatchObject([{ pileCount: 2, connectorCount: 2 }]);
  expect(await pullWith('A')).toMatchObject([{ pileCount: 1, connectorCount: 1 }]);
});

test.for([500, refusal(ret.badPayload), refusal(ret.fault)])(
  'statistics that are refused for their dates are asked for with full times from then on (%#)',
  async (refused) => {
    await using operator = await start();
    async function pullFromOneThatWants(wanted: string) {
      let refusals = 0;
      operator.answerWith((request) => {
        if (`${request.StartTime} to ${request.EndTime}` === wanted)
          return { StationStats: { ...request, StationElectricity: 12.5 } };
        refusals++;
        return refused;
      });
      await pullStatistics(platform, operator.id, { again: true });
      expect(await operator.pull('statistics')).toEqual({ state: 'succeeded', count: 25 });
      return refusals;
    }
    const fullTimes = '2026-06-14 00:00:00 to 2026-06-14 23:59:59';
    expect(await pullFromOneThatWants(fullTimes)).toBe(1);
    expect(await pullFromOneThatWants(fullTimes)).toBe(0);
    expect(await pullFromOneThatWants('2026-06-14 to 2026-06-14')).toBe(1);
  },
);
