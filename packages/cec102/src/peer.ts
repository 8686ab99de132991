import type { Keys } from './crypto.ts';
import { type DialectName, dialectOf } from './dialects.ts';
import { type Finding, Findings } from './findings.ts';
import { limits } from './limits.ts';
import { maskPayload } from './mask.ts';
import type { InterfaceName, ReplyOf, RequestOf } from './messages/interfaces.ts';
import { openReply, parseReply, readReply, tokenLifetimeMs } from './read-reply.ts';
import { excerpt, FeedRefusal, ret } from './refusal.ts';
import { type Http, PeerError, post } from './transport.ts';
import { sealRequest, writeRequest } from './write.ts';

/** One request and its outcome, with the payloads masked. */
export interface Exchange {
  name: InterfaceName;
  url: string;
  at: Date;
  durationMs: number;
  request: string;
  reply?: string;
  findings: Finding[];
  error?: PeerError;
}

export interface PeerOptions {
  /** The URL without the interface's name, such as `https://example.com/evcs/v1`. */
  baseUrl: string;
  /** Another base for `query_token`, or its whole URL. */
  tokenUrl?: string;
  /** The caller's own id. */
  operatorId: string;
  /** The key set that the peer issued. */
  keys: Keys;
  http: Http;
  timeoutMs?: number;
  maxReplyBytes?: number;
  lowerCaseSig?: boolean;
  uncheckedReplySig?: boolean;
  /** Calls `supervise_query_stations_info` and `supervise_query_station_status`. */
  supervisePrefix?: boolean;
  dialect?: DialectName;
  onExchange?: (exchange: Exchange) => void;
  now?: () => Date;
}

const supervised: InterfaceName[] = ['query_stations_info', 'query_station_status'];
/** A token is renewed when this much of its life has gone. */
const renewAfter = 0.9;

/**
 * A client for the other side of the link, be it an operator or the platform. Every failure is a
 * `PeerError`.
 */
export class Peer {
  readonly #options: PeerOptions;
  #token: { value: string; renewAt: number } | undefined;
  #renewal: Promise<string> | undefined;
  #seq = 0;

  constructor(options: PeerOptions) {
    this.#options = options;
  }

  call<Name extends InterfaceName>(
    name: Name,
    payload: RequestOf<Name> | RequestOf<Name>[],
  ): Promise<ReplyOf<Name>> {
    return this.send(name, writeRequest(name, payload, dialectOf(this.#options.dialect)));
  }

  /** As `call`, with the payload's text exactly as given. */
  async send<Name extends InterfaceName>(name: Name, plaintext: string): Promise<ReplyOf<Name>> {
    if (name === 'query_token') return this.#exchange(name, plaintext, undefined);
    const token = await this.token();
    try {
      return await this.#exchange(name, plaintext, token);
    } catch (error) {
      if (!(error instanceof PeerError) || error.ret !== ret.badToken) throw error;
      if (this.#token?.value === token) this.#token = undefined;
      return this.#exchange(name, plaintext, await this.token());
    }
  }

  /** The cached token, or a new one. Calls made meanwhile share one request for it. */
  async token(): Promise<string> {
    if (this.#token && this.#now().getTime() < this.#token.renewAt) return this.#token.value;
    this.#renewal ??= this.#renew().finally(() => (this.#renewal = undefined));
    return this.#renewal;
  }

  #now() {
    return this.#options.now?.() ?? new Date();
  }

  async #renew(): Promise<string> {
    const { operatorId, keys } = this.#options;
    const request = writeRequest('query_token', {
      operatorId,
      operatorSecret: keys.operatorSecret,
    });
    let value = '';
    await this.#exchange('query_token', request, undefined, (reply, findings) => {
      if (!reply.ok || !reply.token) {
        const reason = `FailReason ${reply.failReason ?? '?'}`;
        throw new PeerError('tokenDenied', {
          zh: `对方未签发令牌（${reason}）：请检查 OperatorID 和 OperatorSecret`,
          en: `No token was issued (${reason}): check OperatorID and OperatorSecret`,
        });
      }
      const now = this.#now();
      const lifetimeMs = tokenLifetimeMs(reply.lifetimeSeconds, now, findings);
      value = reply.token;
      this.#token = { value, renewAt: now.getTime() + lifetimeMs * renewAfter };
    });
    return value;
  }

  #urlOf(name: InterfaceName): string {
    const { baseUrl, tokenUrl, supervisePrefix, dialect } = this.#options;
    const base = ((name === 'query_token' && tokenUrl) || baseUrl).replace(/\/+$/, '');
    if (base.endsWith(`/${name}`)) return base;
    const prefixed = supervisePrefix && supervised.includes(name) ? `supervise_${name}` : name;
    return `${base}/${dialectOf(dialect).names[name] ?? prefixed}`;
  }

  async #exchange<Name extends InterfaceName>(
    name: Name,
    plaintext: string,
    token: string | undefined,
    accept?: (reply: ReplyOf<Name>, findings: Findings) => void,
  ): Promise<ReplyOf<Name>> {
    const options = this.#options;
    const { http, timeoutMs = 10_000, maxReplyBytes = limits.replyBytes } = options;
    const [url, at, started, findings] = [
      this.#urlOf(name),
      this.#now(),
      performance.now(),
      new Findings(dialectOf(options.dialect)),
    ];
    this.#seq = (this.#seq % 9999) + 1;
    const body = sealRequest(plaintext, { ...options, at, seq: this.#seq });
    let replyText: string | undefined;
    let error: PeerError | undefined;
    try {
      const answer = await post({ http, url, body, token, timeoutMs, maxReplyBytes });
      const envelope = parseReply(answer, findings);
      if (envelope.ret !== ret.ok) {
        const said = `Ret ${envelope.ret} ${excerpt(envelope.msg, 300)}`.trim();
        const text = { zh: `对方拒绝了请求：${said}`, en: `The call was refused: ${said}` };
        throw new PeerError('refused', text, { ret: envelope.ret });
      }
      replyText = openReply(envelope, options.keys, findings, options);
      const reply = readReply(name, replyText, findings);
      accept?.(reply, findings);
      return reply;
    } catch (cause) {
      if (cause instanceof PeerError) error = cause;
      if (cause instanceof FeedRefusal) {
        const { zh, en } = cause.text;
        error = new PeerError('badReply', { zh: `应答有误：${zh}`, en: `Bad reply: ${en}` });
      }
      throw error ?? cause;
    } finally {
      options.onExchange?.({
        name,
        url,
        at,
        durationMs: Math.round(performance.now() - started),
        request: maskPayload(plaintext),
        reply: replyText && maskPayload(replyText),
        findings: findings.list,
        error,
      });
    }
  }
}
