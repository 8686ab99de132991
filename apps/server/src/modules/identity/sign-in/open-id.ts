import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { socialLogin, startSocialLogin } from '@evcs/contract/session';
import { minutesAfter } from '@evcs/domain/time';
import * as client from 'openid-client';
import * as z from 'zod';
import { limitRate } from '../../../platform/rates/durable-limits.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { AnonymousContext } from './context.ts';
import { completeSignIn, recordAttempt } from './complete-sign-in.ts';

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

async function findProvider({
  config,
  db,
  log,
  now,
  address,
}: AnonymousContext): Promise<client.Configuration> {
  const {
    EVCS_OIDC_ISSUER: issuer,
    EVCS_OIDC_CLIENT_ID: id,
    EVCS_OIDC_CLIENT_SECRET: secret,
  } = config;
  if (!issuer || !id) {
    throw new Refusal(codes.notFound, {
      zh: '未启用统一身份认证',
      en: 'Single sign-on is not set up',
    });
  }
  await limitRate(db, `open-id ${address}`, perAddress, now());
  const url = new URL(issuer);
  const execute = [client.enableNonRepudiationChecks];
  // oxlint-disable-next-line typescript/no-deprecated -- marked only to stand out; an http issuer is the administrator's choice
  if (url.protocol === 'http:') execute.push(client.allowInsecureRequests);
  const authentication = secret ? client.ClientSecretBasic(secret) : client.None();
  return client
    .discovery(url, id, undefined, authentication, { execute, timeout: providerTimeoutSeconds })
    .catch((error: unknown) => {
      log.error({ err: error }, 'the OpenID provider cannot be reached');
      throw new Refusal(codes.unavailable, {
        zh: '无法连接统一身份认证服务，请稍后再试',
        en: 'The sign-on provider cannot be reached; try again later',
      });
    });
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
  { vault, now, audience }: AnonymousContext,
  provider: client.Configuration,
  { flow: sealed = '', ...answer }: Answer,
): Promise<string> {
  const flow = flowFields.parse(JSON.parse(vault.open(sealed)));
  if (flow.audience !== audience || flow.expiresAt <= now()) {
    throw new Error('The sign-in began too long ago, or at another console');
  }
  const url = new URL(flow.redirectUri);
  for (const [name, value] of Object.entries(answer)) if (value) url.searchParams.set(name, value);
  const tokens = await client.authorizationCodeGrant(provider, url, flow.checks);
  return z.string().parse(tokens.claims()?.sub);
}

export async function signInWithOpenId(
  context: AnonymousContext,
  answer: Answer,
): Promise<{ token: string }> {
  const subject = await subjectOf(context, await findProvider(context), answer).catch(
    (error: unknown) => {
      // Only the message is logged, because the error's other fields can hold the code and the tokens.
      const reason = error instanceof client.ResponseBodyError ? error.error : String(error);
      context.log.warn({ reason }, 'a single sign-on failed');
      throw new Refusal(codes.signedOut, {
        zh: '统一身份认证未完成或已过期，请重新登录',
        en: 'Single sign-on was not completed, or has expired; start again',
      });
    },
  );
  const account = await context.db
    .selectFrom('accounts')
    .select(['id', 'username', 'audience', 'status'])
    .where('oidcSubject', '=', subject)
    .executeTakeFirst();
  if (account?.audience === context.audience) return completeSignIn(context, action, account);

  await recordAttempt(context, action, account, false);
  throw new Refusal(codes.signedOut, {
    zh: `该身份（${subject}）尚未关联本系统的账号，请联系管理员`,
    en: `This identity (${subject}) is not linked to an account of this console; ask an administrator`,
  });
}
