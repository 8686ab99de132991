import { ret, speaks } from '@evcs/cec102';
import { codes } from '@evcs/contract/envelope';
import type { PullKind } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';
import { RunFailure } from '../../platform/jobs/job-kind.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import {
  CallFailure,
  callOperator,
  type OperatorCallContext,
  readDialect,
  requireCallableLink,
} from '../links/index.ts';
import { pulledInterfaces } from './queries.ts';
import { recordPull } from './record-pull.ts';

export type PullContext = Services & OperatorCallContext;

export interface Pulled {
  count: number;
  /** Why the pull is incomplete, if it is. */
  shortfall?: Text;
  /** The operator says that it has no such interface. */
  isLacking?: boolean;
}

const ownFault = { zh: '平台内部错误，详见服务日志', en: "A fault of the platform's; see its log" };

const unrelatedRets: unknown[] = [ret.busy, ret.badSignature, ret.badToken];

/**
 * Whether the operator turned down what was asked, which many do with an HTTP error or an empty reply.
 * An outage, a busy server or a wrong key says nothing about the request.
 */
export function isRequestRefused(error: unknown): error is CallFailure {
  if (!(error instanceof CallFailure)) return false;
  const { cause } = error;
  if (cause.kind === 'httpStatus') return /HTTP (400|404|416|422|500)\b/.test(cause.message);
  return (
    cause.kind === 'badReply' || (cause.kind === 'refused' && !unrelatedRets.includes(cause.ret))
  );
}

const noSuchInterface = [
  /(?:接口|方法) ?\w{0,40} ?(?:不存在|未实现|未开[放通])|(?:没有|无|不支持|不提供|未知)的?[此该]?(?:接口|方法)/,
  /(?:no such|unknown|unsupported) (?:interface|method|api)|not implemented/i,
  /\b(?:interface|method|api) (?:\w+ ){0,2}not (?:found|exist|supported)/i,
];

/** The standard has no Ret for a missing interface, so this goes by the HTTP status or the wording. */
export function saysNoSuchInterface(error: unknown): error is CallFailure {
  if (!(error instanceof CallFailure)) return false;
  const { kind, message } = error.cause;
  if (kind === 'httpStatus') return /HTTP (404|405|501)\b/.test(message);
  return kind === 'refused' && noSuchInterface.some((wording) => wording.test(message));
}

/** Records the attempt and its outcome. A failure is thrown on, so that the job is tried again. */
export async function attemptPull(
  services: PullContext,
  operatorId: string,
  kind: PullKind,
  pull: (link: { isTesting: boolean }) => Promise<Pulled>,
): Promise<RunFailure | undefined> {
  const { db, now } = services;
  const attemptedAt = now();
  const begun = { attemptedAt, count: null, cause: null };
  if (!speaks(await readDialect(db, operatorId), pulledInterfaces[kind])) {
    const nothingDue = {
      state: 'succeeded',
      succeededAt: attemptedAt,
      lacking: 'inDialect',
    } as const;
    await recordPull(db, operatorId, kind, { ...begun, ...nothingDue });
    return undefined;
  }
  await recordPull(db, operatorId, kind, { state: 'running', ...begun });
  try {
    const { isTesting } = await requireCallableLink(services, operatorId);
    const { count, shortfall, isLacking } = await pull({ isTesting });
    await recordPull(db, operatorId, kind, {
      state: shortfall ? 'incomplete' : 'succeeded',
      succeededAt: now(),
      count: isLacking ? null : count,
      cause: shortfall ?? null,
      lacking: isLacking ? 'atOperator' : null,
      ...(!shortfall && !isTesting && { storedAsOf: attemptedAt }),
    });
    return shortfall && new RunFailure(shortfall, { isPartial: true });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : undefined;
    await recordPull(db, operatorId, kind, { state: 'failed', cause: refusal?.text ?? ownFault });
    // A link that may not be called is not retried, because waiting would not help.
    if (refusal?.code !== codes.conflict) throw error;
    return new RunFailure(refusal.text);
  }
}

/**
 * No station is stored while a link is in testing, so the other pulls try the first few stations that the
 * operator lists.
 */
export async function sampleStationCodes(
  services: OperatorCallContext,
  operatorId: string,
): Promise<string[]> {
  const request = { page: 1, pageSize: 10 };
  const { stations = [] } = await callOperator(
    services,
    operatorId,
    'query_stations_info',
    request,
  );
  return stations.slice(0, request.pageSize).map(({ code }) => code);
}
