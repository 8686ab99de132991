import { constants, type KeyObject, privateDecrypt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { password } from './installation.ts';

interface Call {
  /** Such as `GET /publicKey`. */
  name: string;
  query: URLSearchParams;
  body: string;
  /** A token here is just the account's name, which is also its one role. */
  token?: string;
}

type Answer = (call: Call) => { code: number | string; msg?: string; data?: unknown };

export const ok = (data: unknown = null) => ({ code: 200, msg: '', data });
export const expired = () => ({ code: 401, msg: '登录已过期' });

export const forAccount =
  (data: (account: string, call: Call) => unknown): Answer =>
  (call) =>
    call.token ? ok(data(call.token, call)) : expired();

const rsaChunkBytes = 128;

function decrypt(key: KeyObject, base64: string): string {
  const bytes = Buffer.from(base64, 'base64');
  const chunks = Array.from({ length: bytes.length / rsaChunkBytes }, (_, index) =>
    privateDecrypt(
      { key, padding: constants.RSA_PKCS1_PADDING },
      bytes.subarray(index * rsaChunkBytes, (index + 1) * rsaChunkBytes),
    ),
  );
  return Buffer.concat(chunks).toString();
}

/**
 * Someone else's server: a built console as plain files, and only the nine basic calls. It shares
 * no code with ours, and answers every call with HTTP 200, as such servers do.
 */
export class BasicServer {
  url = '';
  /** The contents of `config.json`. */
  configFile = '';
  routes: unknown = [];
  /** A 1024-bit pair. With one, the server accepts only encrypted credentials. */
  keys?: { publicKey: KeyObject; privateKey: KeyObject };
  /** Drops each call's connection. The files are still served. */
  down = false;
  readonly calls: Call[] = [];

  readonly answers: Record<string, Answer> = {
    'POST /comm/user/login': ({ body }) => this.#signIn(body),
    'POST /socialLogin': () => ({ code: 401, msg: '账号未绑定' }),
    'GET /comm/user/getUserInfo': forAccount((name) => ({ userName: name, roles: [name] })),
    'POST /comm/user/loginOut': forAccount(() => null),
    'POST /register': () => ok(),
    'GET /comm/user/getRouters': forAccount(() => this.routes),
    'GET /notice/getList': forAccount(() => []),
    'GET /search/getList': forAccount(() => []),
    'GET /publicKey': () => {
      const key = this.keys?.publicKey.export({ type: 'spki', format: 'der' });
      return ok({ publicKey: key?.toString('base64') ?? '', mockServer: false });
    },
  };

  readonly #server = createServer();

  configure(switches: object = {}): void {
    this.configFile = JSON.stringify({ extensions: false, ...switches });
  }

  callsTo(name: string): Call[] {
    return this.calls.filter((call) => call.name === name);
  }

  async serve(folder: string): Promise<void> {
    const files = sirv(folder, { etag: true });
    this.#server.on('request', (request, response) => {
      if (request.url === '/config.json') response.end(this.configFile);
      else if (!request.url?.startsWith('/api/')) files(request, response);
      else if (this.down) request.socket.destroy();
      else void this.#answer(request, response);
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const address = this.#server.address();
    this.url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #signIn(body: string) {
    const sent = JSON.parse(body);
    const given = this.keys ? JSON.parse(decrypt(this.keys.privateKey, sent.param)) : sent;
    return given.password === password
      ? ok({ token: encodeURIComponent(given.username) })
      : { code: 401, msg: '用户名或密码错误' };
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams: query } = new URL(request.url ?? '', this.url);
    const { token, authorization } = request.headers;
    const inBothHeaders = typeof token === 'string' && authorization === `Bearer ${token}`;
    const call = {
      name: `${request.method} ${pathname.slice('/api'.length)}`,
      query,
      body: await text(request),
      token: inBothHeaders ? decodeURIComponent(token) : undefined,
    };
    this.calls.push(call);
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(this.answers[call.name]?.(call) ?? { code: 404 }));
  }
}
