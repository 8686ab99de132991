import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import type { Envelope } from '@evcs/contract/envelope';
import type { FastifyInstance } from 'fastify';

type Headers = Record<string, string>;

export interface TestClient {
  token: string | undefined;
  /** The envelope, whatever its code. The input is not typed, so that a test can send a bad one. */
  attempt: (
    endpoint: Pick<Endpoint, 'method' | 'path'>,
    input?: object,
    headers?: Headers,
  ) => Promise<Envelope>;
  /** The data of a call that must succeed. */
  call: <Declared extends Endpoint>(
    endpoint: Declared,
    input: InputOf<Declared>,
    headers?: Headers,
  ) => Promise<OutputOf<Declared>>;
}

/** Calls the API in English, through all of the HTTP stack but the socket. */
export function createTestClient(app: FastifyInstance, token?: string): TestClient {
  async function attempt<Data>(
    { method, path }: Pick<Endpoint, 'method' | 'path'>,
    input: object = {},
    headers: Headers = {},
  ): Promise<Envelope<Data>> {
    const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
    const url = path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(String(fields.get(name))),
    );
    const rest = [...fields].filter(([name]) => !path.includes(`{${name}}`));
    const response = await app.inject({
      method,
      url: `/api${url}`,
      headers: { 'accept-language': 'en', ...(token && { token }), ...headers },
      ...(method === 'GET'
        ? {
            query: Object.fromEntries(
              rest.map(([name, value]) => [
                name,
                Array.isArray(value) ? value.map(String) : String(value),
              ]),
            ),
          }
        : { payload: Object.fromEntries(rest) }),
    });
    const envelope = response.json<Envelope<Data>>();
    if (envelope.code !== response.statusCode)
      throw new Error(`HTTP ${response.statusCode} carries ${response.body}`);
    return envelope;
  }

  return {
    token,
    attempt,
    async call<Declared extends Endpoint>(
      endpoint: Declared,
      input: InputOf<Declared>,
      headers?: Headers,
    ) {
      const { code, msg, data } = await attempt<OutputOf<Declared>>(endpoint, input, headers);
      if (code !== 200)
        throw new Error(`${endpoint.method} ${endpoint.path} answered ${code}: ${msg}`);
      return data;
    },
  };
}
