import { createAttachment, getAttachment } from '@evcs/contract/attachments';
import { listNotices } from '@evcs/contract/notices';
import * as api from '@evcs/contract/rectifications';
import { getToDo } from '@evcs/contract/to-do';
import { connectorStatus, siteKind, stationStatus } from '@evcs/domain/enums';
import { addDays, dayMs, dayOf } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  ningbo,
  operatorId,
  otherOperatorId,
} from '../../testing/examples.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { onPostgres, startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';
import { measureAvailability } from '../availability/index.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { draftRectifications } from './nightly.ts';
import { noticeSearch } from './queries.ts';

const { idle, offline } = connectorStatus.code;
const signal = new AbortController().signal;
const old = (code: string, fields = {}) => aStation(code, { inServiceOn: '2020-01-01', ...fields });

async function startScene(stations = [old('S1')]) {
  const platform = await startPlatform({ now: '2026-06-01T12:00:00+08:00' });
  for (const id of [operatorId, otherOperatorId]) await platform.addOperator(id);
  await saveStations(platform, { operatorId, stations });
  const stored = await platform.db.selectFrom('stations').select(['id', 'code']).execute();
  const station = (code: string) => String(stored.find((each) => each.code === code)?.id);
  // A sign-in ends when the clock jumps, so each use signs in afresh.
  const city = (code = hangzhou) =>
    platform.signedIn('supervisor', { kind: 'regions', regionCodes: [code] });
  return {
    platform,
    station,
    city,
    province: () => platform.signedIn('supervisor'),
    operator: (id = operatorId) =>
      platform.signedIn('operator', { kind: 'operator', operatorId: id }),
    report(time: string, statuses: Record<string, number>) {
      platform.setNow(at(time));
      const reports = Object.entries(statuses).map(([code, status]) => ({
        connectorCode: `${code}-1-1`,
        status,
      }));
      return recordStatuses(platform, { operatorId, statuses: reports });
    },
    charge: (code: string, day: string) =>
      bookBills(platform, {
        operatorId,
        source: 'feed',
        bills: [
          aBill(code + day, {
            connectorCode: `${code}-1-1`,
            startedAt: at(`${day}T09:00`),
            endedAt: at(`${day}T10:00`),
          }),
        ],
      }),
    /** Runs the nightly job, and gives the first operator's notices. */
    async night() {
      await draftRectifications(platform, signal);
      return (
        await (await platform.signedIn('supervisor')).call(api.listRectifications, { operatorId })
      ).items;
    },
    draft: async (official: TestClient, code = 'S1', fields = {}) =>
      (
        await official.call(api.draftRectification, {
          station: station(code),
          cause: 'inspection',
          demand: 'Mend it',
          ...fields,
        })
      ).id,
    [Symbol.asyncDispose]: () => platform[Symbol.asyncDispose](),
  };
}

const titlesOf = async (client: TestClient) =>
  (await client.call(listNotices, {})).list.map(({ title }) => title);

test('any run of steps follows the table of states, and a refused step changes nothing', async () => {
  await using scene = await startScene();
  const [official, operator] = [await scene.city(), await scene.operator()];
  const open = ['issued', 'acknowledged', 'replied'];
  const table = {
    issue: [official, api.issueRectification, ['draft'], 'issued'],
    acknowledge: [operator, api.acknowledgeRectification, ['issued'], 'acknowledged'],
    ask: [operator, api.askExtension, ['acknowledged'], undefined],
    grant: [official, api.grantExtension, ['acknowledged', 'replied'], undefined],
    refuse: [official, api.refuseExtension, ['acknowledged', 'replied'], undefined],
    reply: [operator, api.replyToRectification, ['issued', 'acknowledged'], 'replied'],
    return: [official, api.returnRectification, ['replied'], 'acknowledged'],
    close: [official, api.closeRectification, ['replied'], 'closed'],
    withdraw: [official, api.withdrawRectification, ['draft', ...open], 'withdrawn'],
  } as const;
  const common = fc.constantFrom(
    'issue',
    'acknowledge',
    'ask',
    'grant',
    'refuse',
    'reply',
    'return',
  );
  const anyStep = fc.oneof(
    { arbitrary: common, weight: 8 },
    { arbitrary: fc.constantFrom('close', 'close', 'withdraw'), weight: 1 },
  );
  const numbers: (string | null)[] = [];
  const taken = new Set<string>();

  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 20, maxLength: 30 }), async (steps) => {
      const id = await scene.draft(official);
      const model = {
        status: 'draft',
        isIssued: false,
        asked: 0,
        decided: 0,
        dueOn: '2026-06-08',
        events: 0,
      };
      for (const step of [...steps, 'withdraw' as const]) {
        const [who, endpoint, from, to] = table[step];
        const isDecision = step === 'grant' || step === 'refuse';
        const isInTurn =
          from.some((each) => each === model.status) &&
          !(step === 'ask' && model.asked) &&
          !(isDecision && model.asked === model.decided);
        const answer = await who.attempt(endpoint, {
          id,
          reason: 'why',
          text: 'done',
          dueOn: '2026-06-20',
        });
        const refusal = who === operator && !model.isIssued ? 404 : 409;
        expect(answer.code).toBe(isInTurn ? 200 : refusal);
        expect(answer.code !== 409 || JSON.stringify(answer).includes(`(${model.status})`)).toBe(
          true,
        );
        if (!isInTurn) continue;
        taken.add(step);
        model.status = to ?? model.status;
        model.events++;
        model.isIssued ||= step === 'issue';
        if (step === 'ask') model.asked++;
        if (isDecision) model.decided++;
        if (step === 'grant') model.dueOn = '2026-06-20';
      }
      const notice = await official.call(api.getRectification, { id });
      expect(notice).toMatchObject({
        status: model.status,
        dueOn: model.isIssued ? model.dueOn : null,
      });
      expect(notice.events).toHaveLength(model.events);
      if (model.isIssued) numbers.push(notice.number);
    }),
    {
      seed: 22,
      numRuns: 12,
      examples: [
        [['issue', 'acknowledge', 'ask', 'grant', 'ask', 'reply', 'close']],
        [['issue', 'acknowledge', 'ask', 'reply', 'refuse', 'grant', 'return']],
      ],
    },
  );
  expect(taken.size).toBe(9);
  expect(numbers).toEqual(
    numbers.map((_, index) => `整改〔2026〕${String(index + 1).padStart(4, '0')}号`),
  );
});

test.runIf(onPostgres)(
  'two officials at once make one transition, and numbers never repeat',
  async () => {
    const codes = Array.from({ length: 20 }, (_, index) => `S${index}`);
    await using scene = await startScene(codes.map((code) => old(code)));
    const [first, second] = [await scene.city(), await scene.province()];
    const ids = [];
    for (const code of codes) ids.push(await scene.draft(first, code));
    const [id, ...rest] = ids;
    const single = await Promise.all(
      [first, second].map((who) => who.attempt(api.issueRectification, { id })),
    );
    expect(new Set(single.map(({ code }) => code))).toEqual(new Set([200, 409]));

    const bulk = await Promise.all([
      first.call(api.issueRectifications, { ids: [...rest, '999999'] }),
      second.call(api.issueRectifications, { ids: rest.toReversed() }),
    ]);
    const outcomes = Object.groupBy(
      bulk.flatMap(({ items }) => items),
      ({ outcome }) => outcome,
    );
    expect([
      outcomes.issued?.length,
      outcomes.alreadyIssued?.length,
      outcomes.notFound?.length,
    ]).toEqual([19, 19, 1]);
    const { items } = await first.call(api.listRectifications, {});
    expect(new Set(items.map(({ number }) => Number(number?.slice(-5, -1))))).toEqual(
      new Set(codes.map((_, index) => index + 1)),
    );
    expect(await titlesOf(await scene.operator())).toHaveLength(20);

    const twice = { station: scene.station('S1'), cause: 'complaint', demand: 'Answer it' };
    const drafted = await Promise.all(
      [first, second].map((who) => who.attempt(api.draftRectification, twice)),
    );
    expect(new Set(drafted.map(({ code }) => code))).toEqual(new Set([200, 409]));
  },
);

test('a draft and its files are hidden from its operator, and any notice from other places and operators', async () => {
  await using scene = await startScene();
  const { platform } = scene;
  const [official, operator] = [await scene.city(), await scene.operator()];
  const strangers = [await scene.city(ningbo), await scene.operator(otherOperatorId)];
  const content = Buffer.from('%PDF-1.7 a file');
  const upload = async (who: TestClient) =>
    (
      await who.call(createAttachment, {
        name: 'a.pdf',
        bytes: content.length,
        content: content.toString('base64'),
      })
    ).id;
  async function fetchAs(who: TestClient, path: string) {
    const app = await platform.server(
      who === operator || who === strangers[1] ? 'operator' : 'government',
    );
    return app.inject({ url: `/api${path}`, headers: { token: who.token } });
  }
  const seenBy = async (who: TestClient, id: string, file: string) => [
    (await who.attempt(api.getRectification, { id })).code === 200,
    (await who.attempt(api.getRectificationHistory, { id })).code === 200,
    (await who.call(api.listRectifications, {})).items.some((each) => each.id === id),
    (await fetchAs(who, '/rectifications/export?format=csv')).body.includes('S1'),
    (await fetchAs(who, getAttachment.path.replace('{id}', file))).statusCode === 200,
  ];
  const [all, none] = [Array(5).fill(true), Array(5).fill(false)];

  const discardedFile = await upload(official);
  const discarded = await scene.draft(official, 'S1', { attachments: [discardedFile] });
  expect(await seenBy(operator, discarded, discardedFile)).toEqual(none);
  await official.call(api.withdrawRectification, { id: discarded });
  expect(await seenBy(operator, discarded, discardedFile)).toEqual(none);
  expect(await titlesOf(operator)).toEqual([]);

  const file = await upload(official);
  const id = await scene.draft(official, 'S1', { attachments: [file], demand: 'Call 13812345678' });
  const read = await official.call(api.getRectification, { id });
  expect(read.demand).not.toContain('13812345678');
  await official.call(api.editRectification, {
    id,
    version: read.version,
    demand: `${read.demand} today`,
    dueDays: 2,
    attachments: [file],
  });
  const stored = await platform.db
    .selectFrom('rectifications')
    .select('demand')
    .where('id', '=', Number(id))
    .execute();
  expect(stored[0]?.demand.zh).toBe('Call 13812345678 today');
  expect(await official.call(getToDo, {})).toMatchObject({
    noticesToIssue: 1,
    ordersInError: null,
    noticesToReply: null,
  });
  expect(await official.call(api.issueRectification, { id })).toMatchObject({
    number: '整改〔2026〕0001号',
    dueOn: '2026-06-03',
  });
  const waiting = Object.entries(await operator.call(getToDo, {})).filter(
    ([, count]) => count !== null,
  );
  expect(Object.fromEntries(waiting)).toEqual({
    assessmentsToCheck: 0,
    claimsToSubmit: 0,
    grantsToRecover: 0,
    noticesToAcknowledge: 1,
    noticesToReply: 0,
    overdueNotices: 0,
  });

  const replyFile = await upload(operator);
  await operator.call(api.replyToRectification, { id, text: 'Done', attachments: [replyFile] });
  for (const each of [file, replyFile]) {
    for (const who of [official, operator]) expect(await seenBy(who, id, each)).toEqual(all);
    for (const who of strangers) expect(await seenBy(who, id, each)).toEqual(none);
  }
  const search = (code: string) =>
    noticeSearch.find(
      platform.db,
      { scope: { kind: 'operator', operatorId: code }, permissions: [], language: 'en' },
      '[2026]0001',
    );
  expect([(await search(operatorId)).length, (await search(otherOperatorId)).length]).toEqual([
    1, 0,
  ]);
  // The platform cannot judge an inspection that names no connector, so closing needs no reason.
  expect(await official.call(api.closeRectification, { id })).toMatchObject({ status: 'closed' });
});

test('the night drafts each cause once, worst first, and removes a draft whose cause has ended', async () => {
  await using scene = await startScene([
    old('road', { siteKind: siteKind.code.motorway }),
    old('town'),
    old('unused'),
    old('busy'),
  ]);
  await scene.charge('busy', '2026-04-01');
  await scene.report('2026-06-01T12:00', { town: offline, unused: idle, busy: idle });
  await scene.report('2026-06-03T12:00', { road: offline });
  await scene.report('2026-06-12T12:00', { busy: idle });
  await scene.charge('busy', '2026-06-12');
  const drafts = await scene.night();
  expect(drafts).toMatchObject([
    {
      station: { id: scene.station('road') },
      cause: 'longOffline',
      dueOn: '2026-06-13',
      evidence: { days: 9, connectors: 1, isMotorway: true },
    },
    { station: { id: scene.station('unused') }, cause: 'zeroEnergy', dueOn: '2026-06-27' },
    {
      station: { id: scene.station('town') },
      cause: 'longOffline',
      dueOn: '2026-06-19',
      evidence: { days: 11 },
    },
  ]);
  expect(await scene.night()).toEqual(drafts);
  expect(await titlesOf(await scene.city())).toEqual(['New draft notices to issue: 3']);

  await (await scene.city()).call(api.withdrawRectification, { id: drafts[2]?.id ?? '' });
  await scene.charge('unused', '2026-06-12');
  const open = async () =>
    (await scene.night())
      .filter(({ status }) => status === 'draft')
      .map(({ cause, station }) => `${cause} ${station?.name.slice(6)}`);
  expect(await open()).toEqual(['longOffline road']);

  // Silence is a cause of its own, and is no sign that the connectors are back.
  scene.platform.setNow(at('2026-06-13T11:59'));
  expect(await open()).not.toContain('silentFeed undefined');
  scene.platform.setNow(at('2026-06-13T12:00'));
  expect(await open()).toEqual(
    expect.arrayContaining(['longOffline road', 'silentFeed undefined']),
  );

  await scene.report('2026-07-12T11:00', { busy: idle });
  await measureAvailability(scene.platform.db, scene.platform.now(), signal);
  const inJuly = await open();
  expect((await scene.night()).find(({ id }) => id === drafts[0]?.id)?.evidence.days).toBe(38);
  expect(inJuly.filter((each) => !each.startsWith('zeroEnergy')).toSorted()).toEqual([
    'longOffline road',
    'lowAvailability road',
    'lowAvailability town',
  ]);
  await scene.report('2026-07-12T12:01', { busy: idle });
  expect(await open()).toContain('longOffline town');
});

test('the platform checks the repair, keeps its check at closing, and marks a relapse', async () => {
  await using scene = await startScene();
  await scene.report('2026-06-01T12:00', { S1: offline });
  await scene.report('2026-06-10T12:00', { S1: offline });
  const id = (await scene.night())[0]?.id ?? '';
  await (await scene.city()).call(api.issueRectification, { id });
  const state = async () =>
    (await (await scene.operator()).call(api.getRectification, { id })).repair?.items[0]?.state;
  expect(await state()).toBe('down');
  await (await scene.operator()).call(api.replyToRectification, { id, text: 'Mended' });
  expect((await (await scene.city()).attempt(api.closeRectification, { id })).code).toBe(400);

  await scene.report('2026-06-11T12:00', { S1: idle });
  await scene.report('2026-06-14T11:59', { S1: idle });
  expect(await state()).toBe('holding');
  await scene.report('2026-06-14T12:00', { S1: idle });
  await scene.charge('S1', '2026-06-11');
  expect(await state()).toBe('noOrder');
  await scene.charge('S1', '2026-06-12');
  expect(await state()).toBe('mended');
  scene.platform.setNow(at('2026-06-14T16:00'));
  expect(await state()).toBe('unknown');

  // The reply came in time, so a slow review does not make the notice overdue or late.
  await scene.report('2026-06-19T12:00', { S1: idle });
  const official = await scene.city();
  expect(await official.call(api.getRectification, { id })).toMatchObject({ overdue: false });
  const { rows } = await official.call(api.getRectificationHistory, { id });
  expect(rows[0]?.spans.slice(0, 2)).toEqual([
    { from: '2026-06-10T12:00:00+08:00', to: '2026-06-10T15:00:00+08:00', state: 'down' },
    { from: '2026-06-11T12:00:00+08:00', to: '2026-06-11T15:00:00+08:00', state: 'up' },
  ]);
  await official.call(api.closeRectification, { id });

  await scene.report('2026-06-20T12:00', { S1: offline });
  await scene.report('2026-06-28T12:00', { S1: offline });
  expect(await state()).toBe('mended');
  const [again, closed] = await scene.night();
  expect([again, closed]).toMatchObject([
    { status: 'draft', relapseOf: { id } },
    { id, onTime: true },
  ]);
  const province = await scene.province();
  await province.call(api.issueRectification, { id: again?.id ?? '' });
  const figures = {
    issued: 2,
    open: 1,
    overdue: 0,
    closed: 1,
    onTime: 1,
    medianDays: 0,
    relapses: 1,
  };
  expect(await province.call(api.listRectificationFigures, {})).toMatchObject({
    items: [{ key: hangzhou, ...figures }],
    totals: figures,
  });

  await saveStations(scene.platform, {
    operatorId,
    stations: [old('S1', { status: stationStatus.code.closed })],
  });
  await scene.report('2026-06-28T12:01', { S1: idle });
  const { repair } = await province.call(api.getRectification, { id: again?.id ?? '' });
  expect(repair).toMatchObject({ verdict: 'failed', items: [{ state: 'dropped' }] });
});

test('a silent feed is mended once it has been heard again for 72 hours', async () => {
  await using scene = await startScene();
  await scene.report('2026-06-01T12:00', { S1: idle });
  scene.platform.setNow(at('2026-06-03T12:00'));
  const id = (await scene.night())[0]?.id ?? '';
  const read = async () => (await scene.province()).call(api.getRectification, { id });
  expect(await read()).toMatchObject({
    cause: 'silentFeed',
    station: null,
    evidence: { days: 2 },
    repair: { items: [{ state: 'down' }] },
  });
  for (let halfDays = 0; halfDays <= 6; halfDays++) {
    scene.platform.setNow(new Date(at('2026-06-04T00:00').getTime() + (halfDays * dayMs) / 2));
    await recordStatuses(scene.platform, {
      operatorId,
      statuses: [{ connectorCode: 'S1-1-1', status: idle }],
    });
    expect((await read()).repair?.items[0]?.state).toBe(halfDays < 6 ? 'holding' : 'mended');
  }
});

test('an overdue notice is told to the city, and a week later to the province, each once', async () => {
  await using scene = await startScene();
  const admin = await scene.platform.signedIn('admin');
  const id = await scene.draft(admin);
  const { dueOn } = await admin.call(api.issueRectification, { id });
  await admin.call(api.acknowledgeRectification, { id });
  expect(
    (await admin.attempt(api.askExtension, { id, reason: 'Parts', dueOn: '2026-07-09' })).code,
  ).toBe(400);

  async function toldAfter(days: number) {
    scene.platform.setNow(at(`${addDays(dueOn ?? '', days)}T04:30`));
    await (await scene.city()).call(api.startDrafting, {});
    await scene.platform.runJobs();
    await scene.night();
    const told = [];
    for (const who of [
      await scene.city(),
      await scene.province(),
      await scene.city(ningbo),
      await scene.operator(),
    ]) {
      told.push((await titlesOf(who)).filter((title) => title.includes('overdue')).length);
    }
    return told;
  }
  expect(await toldAfter(0)).toEqual([0, 0, 0, 0]);
  expect(await toldAfter(1)).toEqual([1, 0, 0, 1]);
  expect(await toldAfter(7)).toEqual([1, 0, 0, 1]);
  expect(await toldAfter(8)).toEqual([1, 1, 0, 1]);

  const official = await scene.city();
  const { finishedAt, isRunning } = await official.call(api.getDrafting, {});
  expect([dayOf(new Date(finishedAt ?? 0)), isRunning]).toEqual(['2026-06-16', false]);
  await (await scene.operator()).call(api.replyToRectification, { id, text: 'Late' });
  expect((await official.call(api.listRectifications, { view: 'overdue' })).total).toBe(1);
  await official.call(api.closeRectification, { id });
  expect(await official.call(api.getRectification, { id })).toMatchObject({
    overdue: false,
    onTime: false,
  });
});

test('more time is not asked for until a day that has passed, and half an emoji is refused', async () => {
  await using scene = await startScene();
  const official = await scene.city();
  const id = await scene.draft(official);
  const { dueOn } = await official.call(api.issueRectification, { id });
  const today = addDays(dueOn ?? '', 3);
  scene.platform.setNow(at(`${today}T12:00`));
  const operator = await scene.operator();
  await operator.call(api.acknowledgeRectification, { id });
  const ask = async (day: string) =>
    (await operator.attempt(api.askExtension, { id, reason: 'Parts', dueOn: day })).code;
  expect([await ask(addDays(today, -1)), await ask(today)]).toEqual([400, 200]);
  const cut = { station: scene.station('S1'), cause: 'complaint', demand: 'x\uD83D' } as const;
  expect(await (await scene.city()).attempt(api.draftRectification, cut)).toMatchObject({
    code: 400,
  });
});
