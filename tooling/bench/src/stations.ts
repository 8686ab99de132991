import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { decrypt, Findings, type Keys, sealReply, type Station, writeReply } from '@evcs/cec102';
import { changesAs, dataOf, signIn } from './api.ts';
import { databaseUrl, query } from './database.ts';
import { serve } from './evcs.ts';
import { counties } from './load/assets.ts';
import { install } from './load/load-province.ts';
import { largestOperator } from './load/parties.ts';
import { counted, seconds } from './measure.ts';
import type { Figure, Part } from './part.ts';
import type { Pull } from '@evcs/contract/pulls';

const pageSize = 100;

/** It has five piles of two connectors, as the province's stations have on average. */
function stationOf(number: number): Station {
  const {
    county_code: areaCode,
    county,
    lng,
    lat,
  } = counties[number % counties.length] ?? assert.fail();
  const code = `${areaCode}${String(number).padStart(6, '0')}`;
  return {
    code,
    name: `${county}${number}号充电站`,
    areaCode,
    address: `${county}人民路${number}号`,
    position: { lng, lat },
    type: 1,
    status: 50,
    piles: [1, 2, 3, 4, 5].map((pile) => ({
      code: `${code}0${pile}`,
      name: `${pile}号桩`,
      type: 1,
      ratedW: 120_000,
      connectors: [1, 2].map((gun) => ({
        code: `${code}0${pile}0${gun}`,
        name: `${gun}号枪`,
        type: 4,
        ratedW: 60_000,
      })),
    })),
  };
}

/** An operator that lists its stations from pages sealed beforehand, so that it takes none of the time. */
async function serveOperator(keys: Keys, total: number) {
  const pageCount = total / pageSize;
  const pages = Array.from({ length: pageCount + 1 }, (_, index) => {
    const length = index < pageCount ? pageSize : 0;
    const stations = Array.from({ length }, (_station, at) => stationOf(index * pageSize + at));
    return sealReply(
      writeReply('query_stations_info', { page: index + 1, pageCount, total, stations }),
      keys,
    );
  });
  const token = sealReply(
    writeReply('query_token', {
      operatorId: largestOperator,
      ok: true,
      token: 'bench',
      lifetimeSeconds: 7200,
    }),
    keys,
  );
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const { PageNo, LastQueryTime } = JSON.parse(
        decrypt({ data: Object(body).Data, keys }, new Findings()),
      );
      if (request.url?.endsWith('query_token')) return response.end(token);
      return PageNo && !LastQueryTime
        ? response.end(pages[PageNo - 1])
        : response.writeHead(404).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Pulls a whole province's stations from one operator into an empty installation, twice. */
export const measureStations: Part = async ({ full }) => {
  const clusterUrl = databaseUrl(full.url, 'postgres');
  const drop = async () => {
    await query(clusterUrl, 'drop database if exists pulled with (force)');
  };
  await using held = new AsyncDisposableStack();
  await drop();
  await query(clusterUrl, 'create database pulled');
  held.defer(drop);
  const url = databaseUrl(clusterUrl, 'pulled');
  const keys = await install(url);
  const operator = held.use(await serveOperator(keys, full.size.stations));
  const server = held.use(await serve(url, { EVCS_PRIVATE_PEERS: 'loopback' }));
  const [get, change] = [await signIn({ server }, 'admin'), await changesAs({ server }, 'admin')];
  const link = `/links/${largestOperator}`;
  const { version } = await dataOf<{ version: number }>(get(`/operators/${largestOperator}`));
  const baseUrl = `http://127.0.0.1:${(operator.address() as AddressInfo).port}/evcs/v1`;
  await change(`${link}/urls`, { version, baseUrl }, 'PUT');
  await change(`${link}/keys/outbound`, keys, 'PUT');

  async function pull(work: string, mostSeconds: number): Promise<Figure> {
    const asked = Date.now();
    await change(`${link}/pulls`, { kind: 'allStations' });
    for (;;) {
      await setTimeout(250);
      const { pulls } = await dataOf<{ pulls: Pull[] }>(get(`${link}/pulls`));
      const { state, count, cause, attemptedAt } =
        pulls.find(({ kind }) => kind === 'allStations') ?? {};
      if (state === 'queued' || state === 'running') continue;
      assert.deepEqual([state, count], ['succeeded', full.size.stations], String(cause));
      const ms = Date.now() - Math.max(asked, Date.parse(attemptedAt ?? ''));
      return {
        work,
        result: seconds(ms),
        baseline: '',
        target: `${mostSeconds} s`,
        met: ms <= mostSeconds * 1000,
      };
    }
  }
  return [
    await pull(`Storing ${counted(full.size.stations)} stations from a first pull`, 120),
    await pull('The same again, unchanged', 30),
  ];
};
