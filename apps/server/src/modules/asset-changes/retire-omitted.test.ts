import { confirmRetirement, listRetirements } from '@evcs/contract/asset-history';
import { listStations } from '@evcs/contract/assets';
import { listPiles } from '@evcs/contract/equipment';
import { listNotices } from '@evcs/contract/notices';
import { range } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { hangzhou } from '../../testing/examples.ts';
import { openRegister, pile, startPullingPlatform, station } from '../../testing/register-scene.ts';
import { stationStatus } from '@evcs/domain/enums';

const platform = await startPullingPlatform();
afterAll(() => platform[Symbol.asyncDispose]());

type Register = Awaited<ReturnType<typeof openRegister>>;

const questionsOf = async ({ call, operatorId }: Register) =>
  (await call(listRetirements, {})).filter((each) => each.operatorId === operatorId);

async function countsOn(register: Register, day: string) {
  const { stations, piles, connectors, ratedKw } = (await register.analyse(day, day)).totals;
  return [stations, piles ?? 0, connectors ?? 0, ratedKw ?? 0];
}

const whole = [
  station('A', [pile('A1', 90, ['L', 'R']), pile('A2', 40)]),
  station('B', [pile('B1', 7)]),
];
const unbuilt = station('N', [], { status: stationStatus.code.underConstruction });
const reduced = station('A', [pile('A1', 90, ['L'])]);

test('a station, a pile and a connector that a complete pull omits are retired until they are listed again', async () => {
  await using register = await openRegister(platform);
  await register.pull(...whole);
  await register.goTo('2026-04-01');
  await register.pull(reduced);
  const { totals } = await register.call(listStations, { operatorId: register.operatorId });
  expect(totals).toMatchObject({
    stations: 1,
    notInService: 1,
    piles: 1,
    connectors: 1,
    ratedKw: 90,
  });
  const retired = await register.changes({ event: 'closed' });
  expect(retired.map(({ asset }) => asset.name).toSorted()).toEqual(['A2', 'B', 'R']);

  await register.goTo('2026-05-01');
  await register.push(...whole);
  expect(await countsOn(register, '2026-03-31')).toEqual([2, 3, 4, 137]);
  expect(await countsOn(register, '2026-04-01')).toEqual([1, 1, 1, 90]);
  expect(await countsOn(register, '2026-04-30')).toEqual([1, 1, 1, 90]);
  expect(await countsOn(register, '2026-05-01')).toEqual([2, 3, 4, 137]);
});

test('a push only marks what it omits, and a file does not even that', async () => {
  await using register = await openRegister(platform);
  const marked = async () =>
    (await register.call(listPiles, { operatorId: register.operatorId })).items
      .filter(({ unlisted }) => unlisted)
      .map(({ pileId, service }) => [pileId, service]);
  await register.pull(...whole);
  await register.goTo('2026-04-01');
  await register.importStations('ID,Pile ID', 'A,A1');
  expect(await marked()).toEqual([]);
  await register.push(reduced);
  expect(await marked()).toEqual([['A2', 'inService']]);

  await register.goTo('2026-04-02');
  await register.pull(reduced, whole[1]!);
  expect(await marked()).toEqual([['A2', 'retired']]);
  expect(await countsOn(register, '2026-04-01')).toEqual([2, 3, 4, 137]);
  expect(await countsOn(register, '2026-04-02')).toEqual([2, 2, 2, 97]);
});

const withConnectors = (count: number) =>
  station('A', [
    pile(
      'A1',
      60,
      range(count).map((index) => `C${index}`),
    ),
  ]);

test.each([
  { had: 30, omits: 20, asks: false },
  { had: 105, omits: 21, asks: false },
  { had: 104, omits: 21, asks: true },
])(
  'a pull that omits $omits of $had connectors asks first: $asks',
  async ({ had, omits, asks }) => {
    await using register = await openRegister(platform);
    await register.pull(withConnectors(had));
    await register.goTo('2026-04-01');
    await register.pull(withConnectors(had - omits));
    expect(await questionsOf(register)).toHaveLength(Number(asks));
    expect(await countsOn(register, '2026-04-01')).toEqual([1, 1, asks ? had : had - omits, 60]);
  },
);

test('a pull that omits all that is in service asks staff and the operator once, and either may confirm it', async () => {
  await using register = await openRegister(platform);
  const { operatorId } = register;
  await register.pull(...whole);
  await register.goTo('2026-04-01');
  await register.pull(unbuilt);
  await register.pull(unbuilt);
  await register.goTo('2026-04-03');
  const [question] = await questionsOf(register);
  expect(question).toMatchObject({ stations: 2, piles: 3, connectors: 4, allConnectors: 4 });
  const own = await platform.signedIn('operator', { kind: 'operator', operatorId });
  for (const { call } of [register, own]) {
    const { list } = await call(listNotices, {});
    expect(list.filter(({ title }) => title.includes(operatorId))).toHaveLength(1);
  }

  await platform.addOperator('RIVAL0001');
  const rival = await platform.signedIn('operator', { kind: 'operator', operatorId: 'RIVAL0001' });
  const local = await platform.signedIn('operations', { kind: 'regions', regionCodes: [hangzhou] });
  const id = question!.id;
  for (const outsider of [rival, local]) {
    expect(await outsider.call(listRetirements, {})).toEqual([]);
    expect(await outsider.attempt(confirmRetirement, { id })).toMatchObject({ code: 404 });
  }

  // What the operator has listed since the question is spared.
  await register.push(whole[1]!);
  await own.call(confirmRetirement, { id });
  expect(await countsOn(register, '2026-04-02')).toEqual([2, 3, 4, 137]);
  expect(await countsOn(register, '2026-04-03')).toEqual([1, 1, 1, 7]);
  expect(await questionsOf(register)).toEqual([]);
});

test('a pull that is whole again withdraws the question', async () => {
  await using register = await openRegister(platform);
  await register.pull(...whole);
  await register.pull(unbuilt);
  expect(await questionsOf(register)).toHaveLength(1);
  await register.pull(...whole);
  expect(await questionsOf(register)).toEqual([]);
  expect(await register.changes({ event: 'closed' })).toEqual([]);
});
