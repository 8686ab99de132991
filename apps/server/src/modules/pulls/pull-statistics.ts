import { type Peer, type ReplyOf, ret } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';
import { addDays, dayOf } from '@evcs/domain/time';
import { allOf, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { CallFailure, callOperator, failedCall, withOperatorPeer } from '../links/index.ts';
import { unusedInReply } from '../messages/index.ts';
import {
  attemptPull,
  isRequestRefused,
  type PullContext,
  type Pulled,
  sampleStationCodes,
  saysNoSuchInterface,
} from './pull-attempt.ts';
import { findListedStations, findTotalledStations, hasTotalsSince } from './queries.ts';

async function storeStationTotal(db: Db, total: Row<'pulledStationTotals'>): Promise<void> {
  await db
    .insertInto('pulledStationTotals')
    .values(total)
    .onConflict((conflict) => conflict.columns(['day', 'stationId']).doUpdateSet(total))
    .execute();
}

/** If this many requests are refused from the start, without one answer, the pull gives up. */
const maxFirstRefusals = 20;
/** Some answer HTTP 404 for a station that they do not know, so one "no such interface" is too few. */
const denialsToBelieve = 3;
/** An interface that answered this recently has broken, which is worth a failure and an alarm. */
const missedForDays = 7;

const isOfStation = (error: unknown): error is CallFailure =>
  error instanceof CallFailure &&
  (error.cause.kind === 'badReply' ||
    error.cause.ret === ret.badPayload ||
    saysNoSuchInterface(error));

/**
 * Gives the function that asks for a station's day. The standard has dates, but some operators take only
 * full times. So until one request is answered, a refusal is tried in the other form, and the form that
 * works is stored.
 */
async function statsCaller(services: PullContext, operatorId: string) {
  const { db } = services;
  const isOwn = allOf(equals('operatorId', operatorId), equals('kind', 'statistics'));
  let { asksFullTimes } = await db
    .selectFrom('pulls')
    .select('asksFullTimes')
    .where(isOwn)
    .executeTakeFirstOrThrow();
  let isAnswered = false;

  async function call(stationCode: string, day: string, withFullTimes: boolean) {
    const name = 'query_station_stats';
    if (!withFullTimes) {
      return callOperator(services, operatorId, name, { stationCode, from: day, to: day });
    }
    const plaintext = JSON.stringify({
      StationID: stationCode,
      StartTime: `${day} 00:00:00`,
      EndTime: `${day} 23:59:59`,
    });
    const send = (peer: Peer) => peer.send(name, plaintext);
    const findingsOf = (reply: ReplyOf<typeof name>) => unusedInReply(name, reply);
    const subjects = [{ stationCode }];
    return (await withOperatorPeer(services, operatorId, send, { name, subjects, findingsOf }))
      .reply;
  }

  return async (stationCode: string, day: string) => {
    const reply = await call(stationCode, day, asksFullTimes).catch(async (first: unknown) => {
      if (isAnswered || !isRequestRefused(first)) throw first;
      const other = await call(stationCode, day, !asksFullTimes).catch((second: unknown) => {
        // If either form was refused for this station alone, the pull goes on to the next station.
        throw isOfStation(first) && isRequestRefused(second) ? first : second;
      });
      asksFullTimes = !asksFullTimes;
      await db.updateTable('pulls').set({ asksFullTimes }).where(isOwn).execute();
      return other;
    });
    isAnswered = true;
    return reply;
  };
}

/** The station's energy, or why the operator would not give it. Any other failure is thrown. */
async function askForTotal(
  callForStats: Awaited<ReturnType<typeof statsCaller>>,
  code: string,
  day: string,
) {
  try {
    const { stats } = await callForStats(code, day);
    const { stationCode, from = day, to = day, energyWh = null } = stats;
    if (stationCode === code && from === day && to === day) return { energyWh };
    const sent = `${stationCode}, ${from} – ${to}`;
    return {
      cause: {
        zh: `应答的充电站或日期不符：${sent}`,
        en: `The reply is not the one asked for: ${sent}`,
      },
    };
  } catch (error) {
    if (!isOfStation(error)) throw error;
    return { cause: error.text, isDenial: saysNoSuchInterface(error) };
  }
}

async function pullDay(services: PullContext, operatorId: string, again: boolean): Promise<Pulled> {
  const { db, now } = services;
  const day = addDays(dayOf(now()), -1);
  const done = again ? new Set() : await findTotalledStations(db, operatorId, day);
  const refusals: Text[] = [];
  const callForStats = await statsCaller(services, operatorId);
  let count = done.size;
  let denials = 0;
  const isAllDenied = () => count === 0 && denials === refusals.length;

  for (const { id: stationId, code } of await findListedStations(db, operatorId)) {
    if (done.has(stationId)) continue;
    const { cause, energyWh, isDenial } = await askForTotal(callForStats, code, day);
    if (cause) {
      refusals.push({ zh: `${code}：${cause.zh}`, en: `${code}: ${cause.en}` });
      if (isDenial) denials++;
      if (isAllDenied() && denials === denialsToBelieve) break;
      if (count === 0 && refusals.length === maxFirstRefusals) break;
    } else {
      await storeStationTotal(db, { day, stationId, operatorId, energyWh, pulledAt: now() });
      count++;
    }
  }

  const [first] = refusals;
  if (
    first &&
    isAllDenied() &&
    !(await hasTotalsSince(db, operatorId, addDays(day, -missedForDays)))
  ) {
    // A server that is gone altogether also answers HTTP 404, and then this call fails the pull.
    await sampleStationCodes(services, operatorId);
    return { count, isLacking: true };
  }
  if (first && count === 0) throw failedCall(first);
  const shortfall = first && {
    zh: `${refusals.length} 座充电站没有统计，如 ${first.zh}`,
    en: `Stations without statistics: ${refusals.length}, such as ${first.en}`,
  };
  return { count, shortfall };
}

async function tryOne(services: PullContext, operatorId: string): Promise<Pulled> {
  const [code] = await sampleStationCodes(services, operatorId);
  if (!code) return { count: 0 };
  const day = addDays(dayOf(services.now()), -1);
  const { cause, isDenial } = await askForTotal(await statsCaller(services, operatorId), code, day);
  if (isDenial) return { count: 0, isLacking: true };
  if (cause) throw failedCall(cause);
  return { count: 1 };
}

/** Yesterday's energy of each station, as the operator counts it. */
export const pullStatistics = (services: PullContext, operatorId: string, { again = false } = {}) =>
  attemptPull(services, operatorId, 'statistics', ({ isTesting }) =>
    isTesting ? tryOne(services, operatorId) : pullDay(services, operatorId, again),
  );
