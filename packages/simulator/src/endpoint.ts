import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  checkSignature,
  contentType,
  decrypt,
  type Dialect,
  FeedRefusal,
  type Finding,
  Findings,
  type InterfaceName,
  type Keys,
  nameIn,
  parseEnvelope,
  readBearer,
  readInterfaceName,
  readRequest,
  type ReplyOf,
  type RequestOf,
  ret,
  sealRefusal,
  sealReply,
  speaks,
  writeReply,
} from '@evcs/cec102';

export type Handlers = {
  [Name in InterfaceName]?: (request: RequestOf<Name>, findings: Finding[]) => ReplyOf<Name>;
};

interface EndpointOptions {
  ownId: string;
  /** It serves only this dialect's interfaces, under their exact names. */
  dialect: Dialect;
  /**
   * Returns the key set that this side issued. It is read at each call, so that keys can be
   * rotated.
   */
  keys: () => Keys;
  handlers: Handlers;
  now: () => Date;
  /** Runs before each answer. False makes the answer HTTP 503. */
  admit?: () => Promise<boolean>;
}

export interface Endpoint {
  url: string;
  expireTokens(): void;
  close(): Promise<void>;
}

const tokenSeconds = 7200;
const wrongSecret = 2;

/** The called side of the protocol, on a free loopback port. */
export async function startEndpoint(options: EndpointOptions): Promise<Endpoint> {
  const { ownId, dialect, now, admit } = options;
  const path = `/${dialect.path}/v1`;
  const expiries = new Map<string, number>();

  const handlers: Handlers = {
    ...options.handlers,
    query_token({ operatorId = ownId, operatorSecret }) {
      if (operatorSecret !== options.keys().operatorSecret) {
        return { operatorId, ok: false, failReason: wrongSecret };
      }
      const token = randomUUID();
      expiries.set(token, now().getTime() + tokenSeconds * 1000);
      return { operatorId, ok: true, token, lifetimeSeconds: tokenSeconds };
    },
  };

  function handle<Name extends InterfaceName>(
    name: Name,
    url: string,
    plaintext: string,
    findings: Findings,
  ) {
    const handler = handlers[name];
    if (!handler || !speaks(dialect, name) || url !== `${path}/${nameIn(dialect, name)}`) {
      throw new FeedRefusal(ret.badPayload, {
        zh: `没有此接口：${url}`,
        en: `No such interface: ${url}`,
      });
    }
    const { items, isBatch } = readRequest(name, plaintext, findings);
    const replies = items.map((item) => handler(item, findings.list));
    return writeReply(name, isBatch ? replies : (replies[0] ?? []), dialect);
  }

  function answer({ url = '', headers }: IncomingMessage, body: string): string {
    const keys = options.keys();
    const findings = new Findings(dialect);
    try {
      const signed = checkSignature(parseEnvelope(body, findings), [keys], findings);
      const name = readInterfaceName(url.slice(url.lastIndexOf('/') + 1), findings);
      const expiry = expiries.get(readBearer(headers.authorization) ?? '') ?? 0;
      if (name !== 'query_token' && expiry <= now().getTime()) {
        throw new FeedRefusal(ret.badToken, { zh: '令牌无效或已过期', en: 'Bad or expired token' });
      }
      return sealReply(handle(name, url, decrypt(signed, findings), findings), keys);
    } catch (error) {
      if (error instanceof FeedRefusal) return sealRefusal(error, keys);
      return sealRefusal(new FeedRefusal(ret.fault, { zh: '系统错误', en: String(error) }), keys);
    }
  }

  const server = createServer((request, response) => {
    text(request)
      .then(async (body) => {
        if (admit && !(await admit())) response.writeHead(503).end();
        else response.writeHead(200, { 'content-type': contentType }).end(answer(request, body));
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server has no port');

  return {
    url: `http://127.0.0.1:${address.port}${path}`,
    expireTokens: () => expiries.clear(),
    async close() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
