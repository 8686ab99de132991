import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { ApiError } from './api-error.ts';
import { freshTokenOf, parseEnvelope, errorOf, succeeded } from './envelope.ts';
import { encodeRequest, type Target } from './request.ts';
import { say, settings } from './settings.ts';
import { noEnvelope } from './texts.ts';
import { currentSession, refreshToken, tokenStore } from './token-store.ts';
import { type CallOptions, type Exchange, transmit } from './transport.ts';

let running = 0;

/** Shows the loading overlay for as long as any call to one of the `loadingUrls` is running. */
async function withOverlay<Result>(url: string, work: () => Promise<Result>): Promise<Result> {
  if (!settings.loadingUrls.some((fragment) => fragment && url.includes(fragment))) return work();
  if (++running === 1) settings.onLoading(true);
  try {
    return await work();
  } finally {
    if (--running === 0) settings.onLoading(false);
  }
}

export type { CallOptions };

/** A caller may pass only an endpoint's method, path and type, which avoids loading its schemas. */
export type Named<Declared extends Endpoint> = Declared | NoInfer<Pick<Declared, keyof Target>>;

/** An error from these paths means that the credentials are wrong, not that the session has ended. */
const signInPaths = new Set(['/comm/user/login', '/socialLogin']);

async function perform(
  exchange: Exchange,
  repeated = false,
): Promise<{ response: Response; data?: unknown }> {
  const session = currentSession();
  const token = tokenStore.get();
  const { response, text } = await transmit(exchange, token);
  const envelope = await parseEnvelope(text);
  if (!envelope) {
    if (exchange.raw && response.ok) return { response };
    throw new ApiError(response.status, say(noEnvelope(response.status)));
  }
  if (succeeded(envelope)) return { response, data: envelope.data };

  const error = errorOf(envelope, response.status);
  // A late response for the previous account must not sign out the current one, or be retried with
  // its token.
  if (session !== currentSession() || session.ended) throw error;
  const tokenIsCurrent = token === tokenStore.get();

  if (error.code === codes.tokenRefreshed) {
    const freshToken = freshTokenOf(envelope);
    if (freshToken && tokenIsCurrent) refreshToken(freshToken);
    if (freshToken && !repeated) return perform(exchange, true);
  }
  if (signInPaths.has(exchange.path)) throw error;
  if (error.code === codes.forbidden) settings.onForbidden(error);
  if ((error.code === codes.signedOut || error.code === codes.revoked) && tokenIsCurrent) {
    tokenStore.clear();
    settings.onSignedOut(error);
  }
  throw error;
}

function start({ method, path }: Target, input: object, options: CallOptions & { raw: boolean }) {
  const request = encodeRequest({ method, path }, input);
  return withOverlay(request.url, () => perform({ method, path, ...request, ...options }));
}

/**
 * Options under which a call happens once, however often it is sent. The key is not from
 * `crypto.randomUUID`, which is missing on an intranet's plain HTTP.
 */
export const newAttempt = (): CallOptions => ({
  headers: { 'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-') },
});

/** Gives the envelope's `data`. Rejects with an `ApiError`, or with the signal's reason if aborted. */
export async function call<Declared extends Endpoint>(
  endpoint: Named<Declared>,
  input: NoInfer<InputOf<Declared>>,
  options: CallOptions = {},
): Promise<OutputOf<Declared>> {
  const { data } = await start(endpoint, input, { ...options, raw: false });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server answers by the same declaration
  return data as OutputOf<Declared>;
}

/** Like `call`, but gives the unread response, for downloads and event streams. */
export async function send(
  method: Target['method'],
  path: string,
  { input = {}, ...options }: CallOptions & { input?: object } = {},
): Promise<Response> {
  const { response } = await start({ method, path }, input, { ...options, raw: true });
  return response;
}
