import { once } from 'node:events';
import { createServer } from 'node:http';
import { Provider } from 'oidc-provider';

export interface TestProvider extends AsyncDisposable {
  /** The settings that point a server at it. */
  env: Record<string, string>;
  /** Starts to answer, for a console at this address. Whoever comes is signed in as `subject`. */
  admit: (redirectUri: string, subject: string) => void;
}

/** A real OpenID provider on loopback, which asks its visitors nothing. */
export async function startProvider(): Promise<TestProvider> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${Object(server.address()).port}`;
  const [clientId, secret] = ['evcs', 'a test secret'];

  function admit(redirectUri: string, accountId: string): void {
    const provider = new Provider(issuer, {
      clients: [{ client_id: clientId, client_secret: secret, redirect_uris: [redirectUri] }],
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      findAccount: () => ({ accountId, claims: () => ({ sub: accountId }) }),
    });
    const answer = provider.callback();
    server.on('request', (request, response) => {
      if (!request.url?.startsWith('/interaction/')) return void answer(request, response);
      const grant = new provider.Grant({ accountId, clientId });
      grant.addOIDCScope('openid');
      void grant.save().then((grantId) =>
        provider.interactionFinished(request, response, {
          login: { accountId },
          consent: { grantId },
        }),
      );
    });
  }

  return {
    admit,
    env: {
      EVCS_OIDC_ISSUER: issuer,
      EVCS_OIDC_CLIENT_ID: clientId,
      EVCS_OIDC_CLIENT_SECRET: secret,
    },
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
