import {
  checkFreshness,
  checkSignature,
  decrypt,
  dialectOf,
  FeedRefusal,
  Findings,
  type Keys,
  parseEnvelope,
  readBearer,
  readInterfaceName,
  ret,
  sealRefusal,
  sealReply,
  sentAt,
  type Signed,
} from '@evcs/cec102';
import {
  requireActiveOperator,
  ClockWatch,
  createPushReceiver,
  findTokens,
  isLive,
  type LoggedMessage,
  readRefusedMessage,
  receiveTokenRequest,
  refusals,
} from '../../modules/feed/index.ts';
import { readLinks } from '../../modules/operators/index.ts';
import { isDiskFull } from '../../platform/db/disk-space.ts';
import { isUnavailable } from '../../platform/db/unavailable.ts';
import type { Services } from '../../platform/services.ts';
import { TtlCache } from '../../platform/ttl-cache.ts';
import { maxBodyBytes } from './large-bodies.ts';
import { createTurns } from './turns.ts';

export interface FeedCall {
  /** The URL's last part. */
  segment: string;
  /** The body's text, or a refusal if the body could not be read. */
  body: string | FeedRefusal;
  authorization: string | undefined;
  address: string;
}

/** Turns a temporary failure into Ret -1, after which the operator sends the message again. */
function asTemporaryRefusal(error: unknown): FeedRefusal | undefined {
  if (isDiskFull(error)) return refusals.diskFull();
  return isUnavailable(error) ? refusals.databaseAway() : undefined;
}

/** `answer` gives a call's reply, and never throws. */
export function createAnswerer(
  services: Services,
  record: (logged: LoggedMessage) => Promise<void>,
) {
  const { db, disk, config, log, now, rates, metrics } = services;
  const receivePush = createPushReceiver(services);
  const takeTurn = createTurns();
  const timeStamps = new ClockWatch('TimeStamp');
  const forASecond = { ttlMs: 1000, now, busyError: refusals.busy };
  // Only a live link is cached, so that no message is refused once access has been switched on.
  const links = new TtlCache({
    ...forASecond,
    load: (ids) => readLinks(db, services, ids),
    isCacheable: isLive,
  });
  const grants = new TtlCache({
    ...forASecond,
    load: (tokens) => findTokens(db, tokens),
    isCacheable: ({ expiresAt }) => expiresAt > now(),
  });

  /** The operator whose valid token the header holds. */
  async function findTokenHolder(authorization: string | undefined) {
    const token = readBearer(authorization);
    const grant = token === undefined ? undefined : await grants.get(token);
    return grant && grant.expiresAt > now() ? grant.operatorId : undefined;
  }

  async function answerCall({ segment, body, authorization, address }: FeedCall): Promise<string> {
    const started = performance.now();
    metrics.feedUnderWay.inc();
    await takeTurn();
    const findings = new Findings();
    const logged: LoggedMessage = {
      at: now(),
      direction: 'inbound',
      operatorId: null,
      unverified: true,
      name: segment,
      result: 'refused',
      ret: ret.ok,
      durationMs: 0,
      address,
    };
    let keys: Keys | undefined;
    let signed: Signed | undefined;
    let answer: string;
    try {
      if (body instanceof FeedRefusal) throw body;
      const envelope = parseEnvelope(body, findings, maxBodyBytes(segment));
      const link = await links.get(envelope.operatorId);
      logged.operatorId = link?.id ?? null;
      keys = link?.inboundKeys[0];
      if (!link || !keys) throw refusals.unknownOperator(envelope.operatorId);
      signed = checkSignature(envelope, link.inboundKeys, findings);
      keys = signed.keys;
      logged.unverified = false;
      logged.findings = findings.list;
      findings.dialect = dialectOf(link.linkOptions.dialect);

      const name = readInterfaceName(segment, findings);
      logged.name = name;
      const hasToken = name !== 'query_token' && (await findTokenHolder(authorization)) === link.id;
      // Calls without a token are counted separately, so that replays of an overheard envelope cannot use
      // up the operator's limit.
      if (!rates.feedMessages.allow(`${link.id} ${hasToken}`))
        throw refusals.tooFast(config.EVCS_FEED_RATE);
      try {
        requireActiveOperator(link);
        if (name !== 'query_token' && !hasToken) throw refusals.badToken();
        if (name !== 'query_token') disk.requireRoom();
        const { freshnessSeconds } = link.linkOptions;
        if (freshnessSeconds) checkFreshness(envelope, now(), freshnessSeconds * 1000);
        const plaintext = decrypt(signed, findings);
        const message = { name, plaintext, findings };
        const receipt = await (name === 'query_token'
          ? receiveTokenRequest(services, link.id, keys, message)
          : receivePush(message, { link }));
        Object.assign(logged, receipt, { request: plaintext });
        const skew = timeStamps.check(link.id, () => sentAt(envelope, logged.at), logged.at);
        if (skew.length > 0) logged.findings = [...(logged.findings ?? []), ...skew];
        answer = sealReply(receipt.reply, keys);
      } catch (error) {
        if (hasToken) logged.replayBody = body;
        throw error;
      }
    } catch (error) {
      const cause = asTemporaryRefusal(error) ?? error;
      const refusal = cause instanceof FeedRefusal ? cause : refusals.fault();
      if (refusal !== cause) {
        log.error({ err: error, operatorId: logged.operatorId }, 'a feed message failed');
        logged.result = 'failed';
      }
      if (signed) Object.assign(logged, readRefusedMessage(signed));
      logged.ret = refusal.ret;
      logged.cause = refusal.text;
      answer = sealRefusal(refusal, keys);
    }
    logged.durationMs = performance.now() - started;
    metrics.countFeedMessage(logged);
    await record(logged);
    metrics.feedUnderWay.dec();
    return answer;
  }

  return { answer: answerCall, findTokenHolder };
}
