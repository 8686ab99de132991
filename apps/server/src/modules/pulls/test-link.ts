import { PeerError } from '@evcs/cec102';
import type { LinkStep } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';
import { Refusal } from '../../platform/refusal.ts';
import {
  callOperator,
  failedCall,
  type OperatorCallContext,
  operatorClientOf,
  requireCallableLink,
  withOperatorPeer,
} from '../links/index.ts';
import { sampleStationCodes } from './pull-attempt.ts';

/** Each step returns what it found, or throws the cause of its failure. */
function stepsOf(services: OperatorCallContext, operatorId: string) {
  const client = operatorClientOf(services);
  let stationCodes: string[] = [];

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
    stationCodes = await sampleStationCodes(services, operatorId);
    const { length } = stationCodes;
    if (length > 0) return { zh: `读到 ${length} 座充电站`, en: `Stations read: ${length}` };
    throw failedCall({
      zh: '应答的 StationInfos 中没有可读取的充电站',
      en: "The reply's StationInfos has no station that can be read",
    });
  }

  async function status(): Promise<Text> {
    const reply = await callOperator(services, operatorId, 'query_station_status', {
      stationCodes,
    });
    const { length } = (reply.stations ?? []).flatMap(({ connectors = [] }) => connectors);
    if (length > 0) return { zh: `读到 ${length} 条状态`, en: `Statuses read: ${length}` };
    throw failedCall({
      zh: '应答的 StationStatusInfos 中没有充电枪状态',
      en: "The reply's StationStatusInfos has no connector's status",
    });
  }

  return { address, token, stations, status };
}

/** Runs the steps until one fails. The calls are logged, and no data that they return is stored. */
export async function tryLink(
  services: OperatorCallContext,
  operatorId: string,
): Promise<LinkStep[]> {
  const steps = stepsOf(services, operatorId);
  const tried: LinkStep[] = [];
  for (const step of ['address', 'token', 'stations', 'status'] as const) {
    if (tried.some(({ result }) => result === 'failed')) {
      tried.push({ step, result: 'skipped', detail: null, durationMs: null });
      continue;
    }
    const started = performance.now();
    const end = (result: LinkStep['result'], text: Text) => {
      const durationMs = Math.round(performance.now() - started);
      tried.push({ step, result, detail: text, durationMs });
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
