import {
  type DialectName,
  dialectNames,
  dialectOf,
  type Finding,
  type InterfaceName,
  nameIn,
  type Peer,
  PeerError,
  type ReplyOf,
  type RequestOf,
  speaks,
} from '@evcs/cec102';
import type { LinkStep } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';
import { uniqBy } from 'es-toolkit/array';
import { Refusal } from '../../platform/refusal.ts';
import {
  CallFailure,
  failedCall,
  type OperatorCallContext,
  operatorClientOf,
  requireCallableLink,
  withOperatorPeer,
} from '../links/index.ts';
import {
  looksLike,
  type QualityFinding,
  recordFindings,
  unreadKinds,
  unusedInReply,
} from '../messages/index.ts';
import { isRequestRefused, saysNoSuchInterface } from './pull-attempt.ts';

const pageSize = 10;

/** Asks again under each other name that a dialect has for the interface, until one is answered. */
async function findAnsweringDialect(
  services: OperatorCallContext,
  operatorId: string,
  name: InterfaceName,
  call: (peer: Peer) => Promise<unknown>,
): Promise<Finding | undefined> {
  const { settings } = await requireCallableLink(services, operatorId);
  const spelled = (dialect?: DialectName) => nameIn(dialectOf(dialect), name);
  const others = dialectNames.filter(
    (other) => speaks(dialectOf(other), name) && spelled(other) !== spelled(settings.dialect),
  );
  for (const trialDialect of uniqBy(others, spelled)) {
    try {
      await withOperatorPeer(services, operatorId, call, { trialDialect });
      return { kind: 'otherDialect', field: trialDialect, example: spelled(trialDialect) };
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
    }
  }
  return undefined;
}

/** Each step returns what it found, or throws the cause of its failure. It adds its findings to `noted`. */
function stepsOf(services: OperatorCallContext, operatorId: string, noted: QualityFinding[]) {
  const client = operatorClientOf(services);
  let stationCodes: string[] = [];

  async function ask<Name extends InterfaceName>(name: Name, request: RequestOf<Name>) {
    const call = (peer: Peer) => peer.call(name, request);
    const findingsOf = (reply: ReplyOf<Name>) => unusedInReply(name, reply);
    try {
      const { reply, exchanges } = await withOperatorPeer(services, operatorId, call, {
        name,
        findingsOf,
      });
      noted.push(...exchanges.flatMap(({ findings }) => findings), ...findingsOf(reply));
      return reply;
    } catch (error) {
      const mayBeMisnamed = isRequestRefused(error) || saysNoSuchInterface(error);
      const found = mayBeMisnamed && (await findAnsweringDialect(services, operatorId, name, call));
      if (found) {
        noted.push(found);
        await recordFindings(
          services.db,
          operatorId,
          [{ ...found, interface: name }],
          services.now(),
        );
      }
      throw error;
    }
  }

  async function address(): Promise<Text> {
    const { baseUrl, tokenUrl } = (await requireCallableLink(services, operatorId)).settings;
    for (const url of [baseUrl, tokenUrl]) if (url) await client.checkAddress(url);
    return { zh: baseUrl, en: baseUrl };
  }

  async function token(): Promise<Text> {
    client.forgetToken(operatorId);
    await withOperatorPeer(services, operatorId, (peer) => peer.token());
    return { zh: '对方已签发新令牌', en: 'A new token was issued' };
  }

  async function stations(): Promise<Text> {
    const reply = await ask('query_stations_info', { page: 1, pageSize });
    stationCodes = (reply.stations ?? []).slice(0, pageSize).map(({ code }) => code);
    const { length } = stationCodes;
    if (length > 0) return { zh: `读到 ${length} 座充电站`, en: `Stations read: ${length}` };
    throw failedCall({
      zh: '应答的 StationInfos 中没有可读取的充电站',
      en: "The reply's StationInfos has no station that can be read",
    });
  }

  async function status(): Promise<Text> {
    const reply = await ask('query_station_status', { stationCodes });
    const { length } = (reply.stations ?? []).flatMap(({ connectors = [] }) => connectors);
    if (length > 0) return { zh: `读到 ${length} 条状态`, en: `Statuses read: ${length}` };
    throw failedCall({
      zh: '应答的 StationStatusInfos 中没有充电枪状态',
      en: "The reply's StationStatusInfos has no connector's status",
    });
  }

  return { address, token, stations, status };
}

function presentFindings(
  findings: QualityFinding[],
): Pick<LinkStep, 'otherDialect' | 'unreadFields'> {
  const sign = findings.find(({ kind }) => kind === 'otherDialect');
  const value = dialectNames.find((name) => name === sign?.field);
  return {
    otherDialect: sign && value ? { value, title: looksLike(value), evidence: sign.example } : null,
    unreadFields: findings
      .filter(({ kind }) => unreadKinds.includes(kind))
      .map(({ field }) => field),
  };
}

/** Runs the steps until one fails. The calls are logged, and no data that they return is stored. */
export async function tryLink(
  services: OperatorCallContext,
  operatorId: string,
): Promise<LinkStep[]> {
  const noted: QualityFinding[] = [];
  const steps = stepsOf(services, operatorId, noted);
  const tried: LinkStep[] = [];
  for (const step of ['address', 'token', 'stations', 'status'] as const) {
    if (tried.some(({ result }) => result === 'failed')) {
      tried.push({
        step,
        result: 'skipped',
        detail: null,
        durationMs: null,
        ...presentFindings([]),
      });
      continue;
    }
    const started = performance.now();
    const end = (result: LinkStep['result'], text: Text) => {
      const durationMs = Math.round(performance.now() - started);
      tried.push({ step, result, detail: text, durationMs, ...presentFindings(noted.splice(0)) });
    };
    try {
      end('passed', await steps[step]());
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof PeerError)) throw error;
      end('failed', error.text);
    }
  }
  return tried;
}
