import { AsyncLocalStorage } from 'node:async_hooks';
import { type Exchange, type Http, Peer, type PeerOptions } from '@evcs/cec102';
import type { Services } from '../../../platform/services.ts';
import { resolveCallable } from './address-rule.ts';
import { guardedHttp, hostOf } from './guarded-http.ts';

export type PeerSettings = Omit<PeerOptions, 'operatorId' | 'http' | 'onExchange' | 'now'>;

/** One use of a peer, which may take several exchanges: a token, a call, and both again. */
interface PeerCall {
  exchanges: Exchange[];
  signal?: AbortSignal;
}

const loopback = ['loopback'];

/** Keeps a peer, and so a token, for each link. */
class OperatorClient {
  readonly #services: Pick<Services, 'config' | 'now'>;
  readonly #peers = new Map<string, { peer: Peer; settings: string }>();
  readonly #conversation = new AsyncLocalStorage<PeerCall>();
  readonly #ownOrigins = new Set<string>();
  readonly #http: Http;
  readonly #ownHttp = guardedHttp(loopback);

  constructor({ config, now }: Pick<Services, 'config' | 'now'>) {
    this.#services = { config, now };
    this.#http = guardedHttp(config.EVCS_PRIVATE_PEERS);
  }

  /** Allows one loopback port that this process itself listens on, until disposed of. */
  allowOwn(url: string): Disposable {
    const { origin } = new URL(url);
    this.#ownOrigins.add(origin);
    return { [Symbol.dispose]: () => void this.#ownOrigins.delete(origin) };
  }

  /** Applies the address rule without connecting. */
  async checkAddress(url: string): Promise<void> {
    const allowList = this.#isOwn(url) ? loopback : this.#services.config.EVCS_PRIVATE_PEERS;
    await resolveCallable(hostOf(url), allowList);
  }

  forgetToken(operatorId: string): void {
    this.#peers.delete(operatorId);
  }

  converse<Result>(
    operatorId: string,
    settings: PeerSettings,
    conversation: PeerCall,
    talk: (peer: Peer) => Promise<Result>,
  ): Promise<Result> {
    return this.#conversation.run(conversation, talk, this.#peerOf(operatorId, settings));
  }

  #isOwn(url: string): boolean {
    return this.#ownOrigins.has(new URL(url).origin);
  }

  #peerOf(operatorId: string, given: PeerSettings): Peer {
    const settings = JSON.stringify(given);
    const kept = this.#peers.get(operatorId);
    if (kept?.settings === settings) return kept.peer;
    const peer = new Peer({
      ...given,
      operatorId: this.#services.config.EVCS_PLATFORM_ID,
      now: this.#services.now,
      onExchange: (exchange) => this.#conversation.getStore()?.exchanges.push(exchange),
      http: (url, init) => {
        const signals = [init.signal, this.#conversation.getStore()?.signal];
        const signal = AbortSignal.any(signals.filter((each) => each instanceof AbortSignal));
        return (this.#isOwn(url) ? this.#ownHttp : this.#http)(url, { ...init, signal });
      },
    });
    this.#peers.set(operatorId, { peer, settings });
    return peer;
  }
}

const clients = new WeakMap<Services['config'], OperatorClient>();

/** The one client of a running platform. */
export function operatorClientOf(services: Pick<Services, 'config' | 'now'>): OperatorClient {
  const client = clients.get(services.config) ?? new OperatorClient(services);
  clients.set(services.config, client);
  return client;
}
