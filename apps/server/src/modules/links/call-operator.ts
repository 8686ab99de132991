import assert from 'node:assert';
import {
  type DialectName,
  dialectOf,
  type Exchange,
  type InterfaceName,
  type Peer,
  PeerError,
  type ReplyOf,
  type RequestOf,
} from '@evcs/cec102';
import { operatorAccessStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { conflict, notFound, Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import {
  type MessageEntry,
  type QualityFinding,
  recordMessages,
  unusedInReply,
} from '../messages/index.ts';
import { readLink } from '../operators/index.ts';
import { whyNotCallable, whyNotSpoken } from './call-obstacle.ts';
import { operatorClientOf, type PeerSettings } from './client/operator-client.ts';

/**
 * Here `db` must not be a transaction, because that would stay open for as long as the operator takes to
 * answer.
 */
export type OperatorCallContext = Pick<Services, 'db' | 'vault' | 'config' | 'now'> & {
  signal?: AbortSignal;
};

type Subject = NonNullable<MessageEntry['subjects']>[number];

const badGateway = 502;

export class CallFailure extends Refusal {
  override readonly cause: PeerError;

  constructor(cause: PeerError) {
    super(badGateway, cause.text);
    this.cause = cause;
  }
}

/** The failure for a reply that could be read but is of no use. */
export const failedCall = (text: Text): CallFailure =>
  new CallFailure(new PeerError('badReply', text));

/** Refuses a link that may not be called, or whose dialect lacks the named interface, and says why. */
export async function requireCallableLink(
  services: OperatorCallContext,
  operatorId: string,
  name?: InterfaceName,
) {
  const link = await readLink(services.db, services, operatorId);
  if (!link) throw notFound();
  const { baseUrl, tokenUrl, outboundKeys: keys, linkOptions } = link;
  const obstacle =
    (name && whyNotSpoken(dialectOf(linkOptions.dialect), name)) ?? whyNotCallable(link);
  if (obstacle) throw conflict(obstacle);
  assert(baseUrl && keys);
  const settings: PeerSettings = {
    baseUrl,
    tokenUrl: tokenUrl ?? undefined,
    keys,
    lowerCaseSig: linkOptions.lowerCaseSignature,
    uncheckedReplySig: linkOptions.uncheckedReplySignature,
    supervisePrefix: linkOptions.supervisePrefix,
    dialect: linkOptions.dialect,
  };
  return { settings, isTesting: link.accessStatus === operatorAccessStatus.code.testing };
}

/** These calls come by the thousand, so a successful one stays in the message log only for hours. */
const routine: InterfaceName[] = ['query_station_status', 'query_station_stats'];

function resultOf(error: PeerError | undefined, isTesting: boolean): MessageEntry['result'] {
  if (error) return error.kind === 'refused' ? 'refused' : 'failed';
  return isTesting ? 'tested' : 'accepted';
}

const entryOf = ({ url, error, ...exchange }: Exchange, isTesting: boolean) =>
  ({
    ...exchange,
    direction: 'outbound',
    address: url,
    result: resultOf(error, isTesting),
    ret: error ? error.ret : 0,
    cause: error?.text,
    keep: !error && !isTesting && routine.includes(exchange.name) ? 'hours' : 'days',
  }) satisfies Partial<MessageEntry>;

interface TalkOptions<Result> {
  /** The interface that is asked. A link whose dialect lacks it is refused. */
  name?: InterfaceName;
  subjects?: MessageEntry['subjects'];
  /** What the reply shows beyond its form. */
  findingsOf?: (reply: Result) => QualityFinding[];
  /** Speaks this dialect in place of the link's, to see whether the operator answers. */
  trialDialect?: DialectName;
}

/** Uses an operator's peer, and logs every exchange that this takes. */
export async function withOperatorPeer<Result>(
  services: OperatorCallContext,
  operatorId: string,
  talk: (peer: Peer) => Promise<Result>,
  { name, subjects, findingsOf, trialDialect }: TalkOptions<Result> = {},
): Promise<{ reply: Result; exchanges: Exchange[] }> {
  const { settings, isTesting } = await requireCallableLink(services, operatorId, name);
  const spoken = trialDialect
    ? { ...settings, dialect: trialDialect, supervisePrefix: false }
    : settings;
  const exchanges: Exchange[] = [];
  let ofReply: QualityFinding[] = [];
  const conversation = { exchanges, signal: services.signal };
  try {
    const client = operatorClientOf(services);
    const reply = await client.converse(operatorId, spoken, conversation, talk);
    ofReply = findingsOf?.(reply) ?? [];
    return { reply, exchanges };
  } catch (error) {
    throw error instanceof PeerError ? new CallFailure(error) : error;
  } finally {
    const entries = exchanges.map((exchange) => ({
      ...entryOf(exchange, isTesting),
      operatorId,
      isTrial: trialDialect !== undefined,
      findings: [...exchange.findings, ...(exchange === exchanges.at(-1) ? ofReply : [])],
      subjects: exchange.name === 'query_token' ? undefined : subjects,
    }));
    await recordMessages(services.db, entries);
  }
}

/** The codes in a request, by which the message log finds it. */
function subjectsOf(request: object): MessageEntry['subjects'] {
  const named: Subject & { stationCodes?: string[] } = request;
  return named.stationCodes?.map((stationCode) => ({ stationCode })) ?? [named];
}

/** Throws a `Refusal` with the cause: 409 when the link may not be called, and 502 when the call fails. */
export async function callOperator<Name extends InterfaceName>(
  services: OperatorCallContext,
  operatorId: string,
  name: Name,
  request: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  const call = (peer: Peer) => peer.call(name, request);
  const findingsOf = (reply: ReplyOf<Name>) => unusedInReply(name, reply);
  const options = { name, subjects: subjectsOf(request), findingsOf };
  return (await withOperatorPeer(services, operatorId, call, options)).reply;
}
