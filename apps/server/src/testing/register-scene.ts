import type { Station } from '@evcs/cec102';
import { listAssetChanges } from '@evcs/contract/asset-history';
import type { InputOf } from '@evcs/contract/endpoint';
import { getPulls, pullNow } from '@evcs/contract/pulls';
import { getAnalysis } from '@evcs/contract/stats';
import { equipmentType, stationStatus, stationType } from '@evcs/domain/enums';
import { expect } from 'vitest';
import { importLocalFile } from '../modules/imports/run/import-file.ts';
import { sampleFile } from '../platform/sheets/sample-files.ts';
import { at, xihu } from './examples.ts';
import { wireBill } from './feed-scene.ts';
import { openFeed } from './feed.ts';
import { startPlatform, type TestPlatform } from './test-platform.ts';

type Pile = NonNullable<Station['piles']>[number];

/** A DC pile whose connectors have its power. By default it has one, `code-1`. */
export const pile = (code: string, kw?: number, connectors = [`${code}-1`]): Pile => {
  const power = kw === undefined ? {} : { ratedW: kw * 1000 };
  return {
    code,
    type: equipmentType.code.dc,
    ...power,
    connectors: connectors.map((connector) => ({ code: connector, ...power })),
  };
};

/** A station in 西湖区 that has been in use since 1 January 2026. */
export const station = (code: string, piles: Pile[], fields: Partial<Station> = {}): Station => ({
  code,
  name: code,
  areaCode: xihu,
  type: stationType.code.public,
  status: stationStatus.code.inUse,
  inServiceOn: '2026-01-01',
  piles,
  ...fields,
});

export const startPullingPlatform = () =>
  startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback', EVCS_LOG_LEVEL: 'silent' } });

let operators = 0;

/** A new operator on 1 March 2026, who keeps its register by the real feed, pulls and files. */
export async function openRegister(platform: TestPlatform) {
  platform.setNow(at('2026-03-01T12:00'));
  const feed = await openFeed(platform);
  const operatorId = `REG${String(++operators).padStart(6, '0')}`;
  const simulator = await feed.link(operatorId, { stations: [] });
  let admin = await platform.signedIn('admin');
  let served: Station[] = [];
  let bills = 0;

  const call: typeof admin.call = (...args) => admin.call(...args);
  const analyse = (from: string, to: string, filters: InputOf<typeof getAnalysis> = {}) =>
    call(getAnalysis, { operatorId, by: 'city', period: 'day', from, to, ...filters });
  const changes = async (filters: InputOf<typeof listAssetChanges> = {}) =>
    (await call(listAssetChanges, { operatorId, pageSize: 200, ...filters })).items;

  return {
    operatorId,
    simulator,
    call,
    attempt: (...args: Parameters<typeof admin.attempt>) => admin.attempt(...args),
    analyse,
    changes,
    /** Moves the clock to noon of that day. A sign-in does not last so long, so staff sign in again. */
    async goTo(day: string) {
      platform.setNow(at(`${day}T12:00`));
      admin = await platform.signedIn('admin');
    },
    async push(...stations: Station[]) {
      for (const each of stations) {
        feed.nextSecond();
        await simulator.push('notification_stationInfo', { operatorId, ...each });
      }
    },
    /** A complete pull, to which the operator answers with just these stations. */
    async pull(...stations: Station[]) {
      for (const { code } of served) simulator.removeStation(code);
      served = stations;
      for (const each of stations)
        simulator.saveStation({ details: { ownerId: undefined }, ...each });
      platform.setNow(new Date(platform.now().getTime() + 5000));
      await call(pullNow, { id: operatorId, kind: 'allStations' });
      await platform.runJobs();
      const { pulls } = await call(getPulls, { id: operatorId });
      expect(pulls.find(({ kind }) => kind === 'allStations')?.state).toBe('succeeded');
    },
    async importStations(...lines: string[]) {
      feed.nextSecond();
      const path = sampleFile(lines.join('\n'));
      expect(
        (await importLocalFile(platform, 'stations', { operatorId, path })).refused,
      ).toBeFalsy();
    },
    /** A bill for a charge from 09:00 to 10:00 on that day. */
    bill: (connector: string, day: string, kwh = 20) =>
      simulator.push(
        'notification_charge_order_info',
        wireBill(`${operatorId}${++bills}`, {
          ConnectorID: connector,
          StartTime: `${day} 09:00:00`,
          EndTime: `${day} 10:00:00`,
          TotalPower: kwh,
        }),
      ),
    /** The stations, piles and kW in service on a day, and its orders. */
    async figuresOn(day: string, filters: InputOf<typeof getAnalysis> = {}) {
      const { totals } = await analyse(day, day, filters);
      return [totals.stations, totals.piles ?? 0, totals.ratedKw ?? 0, totals.orders];
    },
    /** The change of this field of an asset that arrived last. */
    async lastChange(asset: string, field: string) {
      const own = (await changes()).filter(
        (each) => each.asset.name === asset && each.field === field,
      );
      const [last] = own.toSorted((a, b) => Number(b.id) - Number(a.id));
      if (!last) throw new Error(`No change of ${field} is listed for ${asset}`);
      return last;
    },
    [Symbol.asyncDispose]: () => feed[Symbol.asyncDispose](),
  };
}
