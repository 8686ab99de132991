import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { socialLogin, startSocialLogin } from '@evcs/contract/session';
import { minutesAfter } from '@evcs/domain/time';
import * as client from 'openid-client';
import * as z from 'zod';
import { limitRate } from '../../../platform/rates/durable-limits.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { AnonymousContext } from './context.ts';
import { attemptBy, completeSignIn } from './complete-sign-in.ts';
import { compactVerify, createRemoteJWKSet, decodeProtectedHeader } from 'jose';
import { recordRefusal } from '../../../platform/audit.ts';

const flowMinutes = 10;
const providerTimeoutSeconds = 10;
const perAddress = { max: 300, minutes: 1 };
const action = { zh: '统一身份认证登录', en: 'Single sign-on' };

/**
 * The flow is sealed and kept by the browser that began it, so that the provider's answer is of no use in
 * another browser.
 */
const flowFields = z.object({
  audience: z.string(),
  redirectUri: z.string(),
  expiresAt: z.coerce.date(),
  checks: z.object({
    expectedState: z.string(),
    expectedNonce: z.string(),
    pkceCodeVerifier: z.string(),
  }),
});

const describe = (error: unknown): string => {
  if (error instanceof client.ResponseBodyError)
    return `the provider answered ${error.error} ${error.error_description ?? ''}`.trim();
  if (error instanceof client.AuthorizationResponseError)
    return `the provider answered ${error.error}`;
  if (error instanceof client.WWWAuthenticateChallengeError)
    return 'the provider refused the client id or secret';
  if (!(error instanceof Error)) return '';
  // Only messages and these few fields are kept, because an error's other fields can hold the code and the tokens.
  const { expected, body, claims } = Object(error.cause);
  const issuer = body?.issuer ?? (error.message.includes('"iss"') && claims?.iss);
  const mismatch = issuer
    ? `EVCS_OIDC_ISSUER is ${expected}, and the provider calls itself ${issuer}`
    : '';
  const clock = /"(exp|nbf|iat)"/.test(error.message)
    ? 'the clocks differ by more than EVCS_OIDC_CLOCK_SECONDS'
    : '';
  return [error.message, describe(error.cause), mismatch, clock].filter(Boolean).join(': ');
};

/** Puts the true cause into the server's log and the system log. */
async function logFailure(context: AnonymousContext, error: unknown): Promise<void> {
  const reason = describe(error).slice(0, 500);
  context.log.warn({ reason }, 'a single sign-on failed');
  await recordRefusal(context, {
    ...attemptBy(context, action),
    detail: { zh: reason, en: reason },
  });
}

/** Basic is the standard's default, for a provider that lists no methods. */
const authenticationWith =
  (secret: string | undefined): client.ClientAuth =>
  (server, ...rest) => {
    const offered = server.token_endpoint_auth_methods_supported ?? [];
    const isPosted =
      offered.includes('client_secret_post') && !offered.includes('client_secret_basic');
    const method = secret
      ? (isPosted ? client.ClientSecretPost : client.ClientSecretBasic)(secret)
      : client.None();
    return method(server, ...rest);
  };

async function findProvider(context: AnonymousContext): Promise<client.Configuration> {
  const { config, db, now, address } = context;
  const { EVCS_OIDC_ISSUER: issuer, EVCS_OIDC_CLIENT_ID: id } = config;
  if (!issuer || !id)
    throw new Refusal(codes.notFound, {
      zh: '未启用统一身份认证',
      en: 'Single sign-on is not set up',
    });
  await limitRate(db, `open-id ${address}`, perAddress, now());
  const url = new URL(issuer);
  // oxlint-disable-next-line typescript/no-deprecated -- marked only to stand out; an http issuer is the administrator's choice
  const execute = url.protocol === 'http:' ? [client.allowInsecureRequests] : [];
  const metadata = { [client.clockTolerance]: config.EVCS_OIDC_CLOCK_SECONDS };
  return client
    .discovery(url, id, metadata, authenticationWith(config.EVCS_OIDC_CLIENT_SECRET), {
      execute,
      timeout: providerTimeoutSeconds,
    })
    .catch(async (error: unknown) => {
      await logFailure(context, error);
      throw new Refusal(codes.unavailable, {
        zh: '无法连接统一身份认证服务，或其配置有误。管理员可在系统日志中查看原因',
        en: 'The sign-on provider cannot be reached, or is set up wrongly. An administrator finds the cause in the system log',
      });
    });
}

/** `openid-client` can check only a provider's public keys, and some sign with the client's secret instead. */
async function verifySignature(
  provider: client.Configuration,
  idToken: string,
  secret: string | undefined,
): Promise<void> {
  if (!decodeProtectedHeader(idToken).alg?.startsWith('HS')) {
    const keys = new URL(provider.serverMetadata().jwks_uri ?? '');
    await compactVerify(
      idToken,
      createRemoteJWKSet(keys, { timeoutDuration: providerTimeoutSeconds * 1000 }),
    );
  } else if (secret) await compactVerify(idToken, Buffer.from(secret));
  else
    throw new Error(
      "The token is signed with the client's secret, and EVCS_OIDC_CLIENT_SECRET is not set",
    );
}

export async function beginOpenId(
  context: AnonymousContext,
  redirectUri: string,
): Promise<OutputOf<typeof startSocialLogin>> {
  const provider = await findProvider(context);
  const checks = {
    expectedState: client.randomState(),
    expectedNonce: client.randomNonce(),
    pkceCodeVerifier: client.randomPKCECodeVerifier(),
  };
  const url = client.buildAuthorizationUrl(provider, {
    scope: 'openid',
    redirect_uri: redirectUri,
    state: checks.expectedState,
    nonce: checks.expectedNonce,
    code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: 'S256',
  });
  const flow: z.output<typeof flowFields> = {
    audience: context.audience,
    redirectUri,
    expiresAt: minutesAfter(context.now(), flowMinutes),
    checks,
  };
  return { url: url.href, flow: context.vault.seal(JSON.stringify(flow)) };
}

type Answer = ParsedInputOf<typeof socialLogin>;

async function subjectOf(
  { vault, now, audience, config }: AnonymousContext,
  provider: client.Configuration,
  { flow: sealed = '', ...answer }: Answer,
): Promise<string> {
  if (!sealed) throw new Error('The sign-in began in another browser tab');
  const flow = flowFields.parse(JSON.parse(vault.open(sealed)));
  if (flow.audience !== audience || flow.expiresAt <= now()) {
    throw new Error('The sign-in began too long ago, or at another console');
  }
  const url = new URL(flow.redirectUri);
  for (const [name, value] of Object.entries(answer)) if (value) url.searchParams.set(name, value);
  const tokens = await client.authorizationCodeGrant(provider, url, flow.checks);
  await verifySignature(provider, tokens.id_token ?? '', config.EVCS_OIDC_CLIENT_SECRET);
  return z.string().parse(tokens.claims()?.sub);
}

export async function signInWithOpenId(
  context: AnonymousContext,
  answer: Answer,
): Promise<OutputOf<typeof socialLogin>> {
  const subject = await subjectOf(context, await findProvider(context), answer).catch(
    async (error: unknown) => {
      await logFailure(context, error);
      throw new Refusal(codes.signedOut, {
        zh: '统一身份认证未成功，请重新登录。如仍失败，管理员可在系统日志中查看原因',
        en: 'Single sign-on did not succeed; start again. If it fails again, an administrator finds the cause in the system log',
      });
    },
  );
  const account = await context.db
    .selectFrom('accounts')
    .select(['id', 'username', 'audience', 'status'])
    .where('oidcSubject', '=', subject)
    .executeTakeFirst();
  if (account?.audience === context.audience) return completeSignIn(context, action, account);

  const cause = {
    zh: `该身份（${subject}）尚未关联本系统的账号，请联系管理员`,
    en: `This identity (${subject}) is not linked to an account of this console; ask an administrator`,
  };
  await recordRefusal(context, { ...attemptBy(context, action, account), detail: cause });
  throw new Refusal(codes.signedOut, cause);
}
