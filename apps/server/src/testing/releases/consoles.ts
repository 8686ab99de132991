import { signIn as signInCall } from '@evcs/contract/session';
import type { Audience } from '@evcs/domain/audiences';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../platform/services.ts';
import { createConsoleServer } from '../../transports/http/create-console-server.ts';
import { createTestClient, type TestClient } from '../test-client.ts';
import type { Read } from './folder.ts';
import type { OpenApi } from './openapi-breaks.ts';

/** The three ports, without sockets, for accounts that share a password. */
export function openConsoles(services: Services, password: string) {
  const held = new AsyncDisposableStack();
  const servers: Partial<Record<Audience, FastifyInstance>> = {};
  const clients: Record<string, TestClient> = {};
  const server = async (audience: Audience) =>
    (servers[audience] ??= held.use(await createConsoleServer(services, audience)));

  async function signIn(audience: Audience, username: string): Promise<TestClient> {
    if (clients[username]) return clients[username];
    const app = await server(audience);
    const { token } = await createTestClient(app).call(signInCall, { username, password });
    return (clients[username] = createTestClient(app, token));
  }

  return {
    signIn,
    async read({ audience, username, url }: Read): Promise<unknown> {
      const { token } = await signIn(audience, username);
      const answer = await (await server(audience)).inject({ url, headers: { token } });
      if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.body}`);
      return answer.json().data;
    },
    openApi: async (audience: Audience): Promise<OpenApi> =>
      (await (await server(audience)).inject('/api/openapi.json')).json(),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
