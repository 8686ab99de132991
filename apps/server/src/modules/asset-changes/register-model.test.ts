import { confirmRetirement, correctChange, listRetirements } from '@evcs/contract/asset-history';
import { stationStatus } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangzhou, ningbo, xihu, yinzhou } from '../../testing/examples.ts';
import { openRegister, pile, startPullingPlatform, station } from '../../testing/register-scene.ts';
import { checkBooks } from '../checks/check-books.ts';

const { inUse, maintenance, closed } = stationStatus.code;
const counties = { [hangzhou]: xihu, [ningbo]: yinzhou };
const cities = [hangzhou, ningbo] as const;
const stationCodes = ['A', 'B', 'C'];
const pileCodes = ['P1', 'P2', 'P3', 'P4', 'P5'];

/** Day 0 is every station's in-service date. The story begins on day 2, which is 1 March. */
const dateOf = (day: number) => addDays('2026-02-27', day);

/** A station has a place and a status, and a pile has a station and a power. */
interface Asset {
  place?: (typeof cities)[number];
  status?: number;
  station?: string;
  power?: number;
  presence?: 'listed' | 'retired';
}
type Assets = Map<string, Asset>;
interface Listed {
  code: string;
  values: Asset;
  piles: [code: string, power: number][];
}

/** The register as the rules describe it, kept as one whole copy for each day. */
class Model {
  days: Assets[] = [new Map(), new Map(), new Map()];
  bills: { code: string; day: number }[] = [];
  /** For each field of each asset, its latest change. */
  changes = new Map<string, { code: string; field: keyof Asset; values: Asset; day: number }>();
  /** The stations and piles that the operator's latest word left out. */
  omitted = new Set<string>();
  claims = new Map<string, { station: string; power: number }>();

  get today() {
    return this.days.length - 1;
  }
  get now() {
    return this.days[this.today]!;
  }

  set(code: string, values: Asset) {
    const known = this.now.get(code);
    for (const field of ['place', 'status', 'station', 'power', 'presence'] as const) {
      if (!known || !(field in values) || known[field] === values[field]) continue;
      this.changes.set(`${code} ${field}`, {
        code,
        field,
        values: { [field]: values[field] },
        day: this.today,
      });
    }
    this.now.set(code, { ...known, ...values });
  }

  pilesAt(code: string) {
    return pileCodes.filter((each) => this.now.get(each)?.station === code);
  }

  receive(list: Listed[]) {
    for (const { code, values, piles } of list) {
      const isNew = !this.now.has(code);
      this.set(code, { ...values, presence: 'listed' });
      this.omitted.delete(code);
      for (const each of this.pilesAt(code)) this.omitted.add(each);
      for (const [each, claim] of this.claims) if (claim.station === code) this.claims.delete(each);
      for (const [each, power] of piles) {
        if ((this.now.get(each)?.station ?? code) !== code) {
          this.claims.set(each, { station: code, power });
          continue;
        }
        this.set(each, { station: code, power, presence: 'listed' });
        this.omitted.delete(each);
      }
      for (const each of isNew ? [code, ...this.pilesAt(code)] : [])
        for (const day of this.days) day.set(each, { ...this.now.get(each) });
    }
    this.completeMoves();
  }

  completeMoves() {
    for (const [code, claim] of this.claims) {
      const isReleased = this.omitted.has(code) || this.omitted.has(this.now.get(code)!.station!);
      if (!isReleased || this.omitted.has(claim.station)) continue;
      this.set(code, { ...claim, presence: 'listed' });
      this.omitted.delete(code);
      this.claims.delete(code);
    }
  }

  /** Returns what the pull would retire, and whether that is everything. */
  pull(list: Listed[]) {
    this.receive(list);
    for (const code of stationCodes)
      if (!list.some((each) => each.code === code)) this.omitted.add(code);
    this.completeMoves();
    const stations = stationCodes.filter((code) => this.now.get(code)?.presence === 'listed');
    const listedPilesAt = (code: string) =>
      this.pilesAt(code).filter((each) => this.now.get(each)?.presence === 'listed');
    const kept = stations.filter((code) => !this.omitted.has(code));
    const keptPiles = kept.flatMap(listedPilesAt);
    const lost = [...stations, ...keptPiles].filter((code) => this.omitted.has(code));
    const losesEveryPile =
      stations.flatMap(listedPilesAt).length > 0 &&
      keptPiles.every((code) => this.omitted.has(code));
    return { lost, isTooMuch: losesEveryPile || (stations.length > 0 && kept.length === 0) };
  }

  figures(): Figures[] {
    return this.days.flatMap((assets, day) =>
      cities.map((city) => {
        const stationOf = (code: string) => assets.get(assets.get(code)?.station ?? '');
        const serves = (own?: Asset) =>
          own?.place === city && own.presence === 'listed' && own.status !== closed;
        const piles = pileCodes.filter(
          (code) => assets.get(code)?.presence === 'listed' && serves(stationOf(code)),
        );
        return {
          day,
          city,
          stations: stationCodes.filter((code) => serves(assets.get(code))).length,
          piles: piles.length,
          kw: sumBy(piles, (code) => assets.get(code)!.power!),
          orders: this.bills.filter(
            (bill) => bill.day === day && stationOf(bill.code)?.place === city,
          ).length,
        };
      }),
    );
  }
}

type Figures = Record<'day' | 'stations' | 'piles' | 'kw' | 'orders', number> & { city: string };

const anyStation = fc.constantFrom(...stationCodes);
const anyPile = fc.constantFrom(...pileCodes);
const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const edit = (code: fc.Arbitrary<string>, values: fc.Arbitrary<Asset>) =>
  fc.record({ kind: kind('edit'), code, values, isPushed: fc.boolean() });
const anyStep = fc.oneof(
  edit(anyStation, fc.record({ place: fc.constantFrom(...cities) })),
  edit(anyStation, fc.record({ status: fc.constantFrom(inUse, maintenance, closed) })),
  edit(anyPile, fc.record({ power: fc.constantFrom(30, 60, 120, 180) })),
  { weight: 2, arbitrary: edit(anyPile, fc.record({ station: anyStation })) },
  {
    weight: 2,
    arbitrary: edit(
      fc.oneof(anyStation, anyPile),
      fc.record({ presence: fc.constantFrom('listed', 'retired') }),
    ),
  },
  { weight: 2, arbitrary: fc.record({ kind: kind('push'), code: anyStation }) },
  { weight: 2, arbitrary: fc.record({ kind: kind('pull'), isConfirmed: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ kind: kind('bill'), code: anyPile, daysLate: fc.nat(6) }) },
  {
    weight: 2,
    arbitrary: fc.record({ kind: kind('correct'), which: fc.nat(99), daysEarlier: fc.nat(6) }),
  },
  { weight: 3, arbitrary: fc.record({ kind: kind('nextDay') }) },
);
type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

const toWire = ({ code, values, piles }: Listed) =>
  station(
    code,
    piles.map(([each, power]) => pile(each, power)),
    { areaCode: counties[values.place!], status: values.status, inServiceOn: dateOf(0) },
  );

async function play(register: Awaited<ReturnType<typeof openRegister>>, steps: Step[]) {
  const model = new Model();
  /** What the operator's own system holds, which the platform learns only by a push or a pull. */
  const truth: Assets = new Map<string, Asset>([
    ['A', { place: hangzhou, status: inUse }],
    ['B', { place: ningbo, status: inUse }],
    ['C', { place: hangzhou, status: inUse }],
    ['P1', { station: 'A', power: 60 }],
    ['P2', { station: 'A', power: 120 }],
    ['P3', { station: 'B', power: 30 }],
    ['P4', { station: 'C', power: 60 }],
    ['P5', { station: 'B', power: 180, presence: 'retired' }],
  ]);
  const isListed = (code: string) => truth.get(code)?.presence !== 'retired';
  const listOf = (codes: string[]) =>
    codes.filter(isListed).map((code): Listed => ({
      code,
      values: truth.get(code)!,
      piles: pileCodes
        .filter((each) => isListed(each) && truth.get(each)?.station === code)
        .map((each) => [each, truth.get(each)!.power!]),
    }));

  async function push(code: string) {
    const list = listOf([code]);
    model.receive(list);
    await register.push(...list.map(toWire));
  }

  async function pull(isConfirmed: boolean) {
    const list = listOf(stationCodes);
    const { lost, isTooMuch } = model.pull(list);
    await register.pull(...list.map(toWire));
    const question = (await register.call(listRetirements, {})).find(
      (each) => each.operatorId === register.operatorId,
    );
    expect(question !== undefined).toBe(isTooMuch);
    if (question && !isConfirmed) return;
    if (question) await register.call(confirmRetirement, { id: question.id });
    for (const code of lost) model.set(code, { presence: 'retired' });
  }

  async function correct(which: number, daysEarlier: number) {
    // A return can bring a station's piles with it, which a test of its own covers.
    const correctable = [...model.changes].filter(([, { values }]) => values.presence !== 'listed');
    const [key, change] = correctable[which % correctable.length] ?? [];
    if (!key || !change) return;
    const { code, field, values, day } = change;
    const from = Math.max(day - daysEarlier, 0);
    const { id } = await register.lastChange(code, field);
    await register.call(correctChange, { id, from: dateOf(from), reason: '填报有误' });
    for (const assets of model.days.slice(from, day))
      if (assets.has(code)) assets.set(code, { ...assets.get(code), ...values });
    model.changes.delete(key);
  }

  async function take(step: Step) {
    if (step.kind === 'push') await push(step.code);
    else if (step.kind === 'pull') await pull(step.isConfirmed);
    else if (step.kind === 'correct') await correct(step.which, step.daysEarlier);
    else if (step.kind === 'edit') {
      truth.set(step.code, { ...truth.get(step.code), ...step.values });
      if (step.isPushed) await push(truth.get(step.code)?.station ?? step.code);
    } else if (step.kind === 'bill') {
      const day = model.today - step.daysLate;
      if (!model.days[day]?.has(step.code)) return;
      model.bills.push({ code: step.code, day });
      await register.bill(`${step.code}-1`, dateOf(day));
    } else {
      model.days.push(structuredClone(model.now));
      await register.goTo(dateOf(model.today));
    }
  }

  async function readFigures(): Promise<Figures[]> {
    const { items } = await register.analyse(dateOf(0), dateOf(model.today));
    return model.days.flatMap((_, day) =>
      cities.map((city) => {
        const found = items.find(({ key, period }) => key === city && period === dateOf(day));
        const { stations = 0, piles, ratedKw, orders } = found ?? {};
        return { day, city, stations, piles: piles ?? 0, kw: ratedKw ?? 0, orders: orders ?? 0 };
      }),
    );
  }

  await pull(false);
  let figures = await readFigures();
  for (const [index, step] of steps.entries()) {
    const { today } = model;
    const past = (rows: Figures[]) =>
      rows
        .filter(({ day }) => day < today)
        .map((row) => (step.kind === 'bill' ? { ...row, orders: 0 } : row));
    const before = past(figures);
    await take(step);
    figures = await readFigures();
    expect(figures, `after step ${index}`).toEqual(model.figures());
    expect(
      step.kind === 'correct' ? before : past(figures),
      `the past, after step ${index}`,
    ).toEqual(before);
  }
}

test('random pushes, pulls, moves, closures, corrections and late bills give the figures of a plain model', async () => {
  await using platform = await startPullingPlatform();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 45, maxLength: 45 }), async (steps) => {
      await using register = await openRegister(platform);
      await play(register, steps);
      expect(await checkBooks(platform)).toEqual([]);
    }),
    { seed: 1, numRuns: 2, endOnFailure: true },
  );
});
