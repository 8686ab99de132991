import { type Keys, Peer } from '@evcs/cec102';
import { freePorts } from '@evcs/config/ports';
import type { Envelope } from '@evcs/contract/envelope';
import type { TestInstallation } from '../run-evcs.ts';

export const adminPassword = 'a fault-test password';
export type OperatorKeys = Keys & { operatorId: string };
export type RealServer = Awaited<ReturnType<typeof startServer>>;

interface CallOptions {
  token?: string;
  body?: object | string;
  method?: string;
  headers?: Record<string, string>;
}

export async function admitOperator(evcs: TestInstallation, id: string): Promise<OperatorKeys> {
  const { stdout } = await evcs.run(['operator', 'add', id, '--name', `示例 ${id}`, '--json']);
  return JSON.parse(stdout);
}

/** `evcs serve` under a cap on its heap, with clients for its ports. */
export async function startServer(evcs: TestInstallation, settings: Record<string, string> = {}) {
  const port = await freePorts(5);
  const env = {
    NODE_OPTIONS: '--max-old-space-size=256',
    EVCS_PORT: String(port),
    EVCS_METRICS_PORT: String(port + 4),
    EVCS_ADMIN_PASSWORD: adminPassword,
    ...settings,
  };
  let running = await evcs.serve(env);
  const url = (path: string, offset = 0) => `http://127.0.0.1:${port + offset}${path}`;
  const feedUrl = url('/evcs/v1', 3);

  async function call<Data = Record<string, string>>(path: string, options: CallOptions = {}) {
    const { token = '', body, method = body ? 'POST' : 'GET', headers } = options;
    const response = await fetch(url(`/api${path}`), {
      method,
      headers: { 'content-type': 'application/json', 'accept-language': 'en', token, ...headers },
      ...(body && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    const envelope: Envelope<Data> = JSON.parse(await response.text());
    return { ...envelope, headers: response.headers };
  }

  return {
    url,
    feedUrl,
    call,
    process: () => running,
    startAgain: async () => void (running = await evcs.serve(env)),
    async signIn(): Promise<string> {
      const body = { username: 'admin', password: adminPassword };
      return (await call<{ token: string }>('/comm/user/login', { body })).data.token;
    },
    statusOf: async (path: string, offset = 0) => (await fetch(url(path, offset))).status,
    peer: ({ operatorId, ...keys }: OperatorKeys) =>
      new Peer({ baseUrl: feedUrl, operatorId, keys, http: fetch, timeoutMs: 60_000 }),
    /** The sum of the series whose name and labels begin so. */
    async metric(start: string): Promise<number> {
      const lines = (await (await fetch(url('/metrics', 4))).text()).split('\n');
      return lines
        .filter((line) => line.startsWith(start))
        .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
    },
    [Symbol.asyncDispose]: () => running[Symbol.asyncDispose](),
  };
}
