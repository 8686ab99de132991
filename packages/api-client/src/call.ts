import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { ApiError } from './api-error.ts';
import { freshTokenOf, openEnvelope, refusalOf, succeeded } from './envelope.ts';
import { withOverlay } from './loading.ts';
import { encodeRequest, type Target } from './request.ts';
import { say, settings } from './settings.ts';
import { noEnvelope } from './texts.ts';
import { currentSession, refreshToken, tokenStore } from './token-store.ts';
import { type CallOptions, type Exchange, transmit } from './transport.ts';

export type { CallOptions };

/** An endpoint, or only its method and path with its type given, which loads no schemas. */
export type Named<Declared extends Endpoint> = Declared | NoInfer<Pick<Declared, keyof Target>>;

/** Their refusals concern the credentials, and not the session. */
const signInPaths = new Set(['/comm/user/login', '/socialLogin']);

async function perform(
  exchange: Exchange,
  repeated = false,
): Promise<{ response: Response; data?: unknown }> {
  const session = currentSession();
  const token = tokenStore.get();
  const { response, text } = await transmit(exchange, token);
  const envelope = await openEnvelope(text);
  if (!envelope) {
    if (exchange.raw && response.ok) return { response };
    throw new ApiError(response.status, say(noEnvelope(response.status)));
  }
  if (succeeded(envelope)) return { response, data: envelope.data };

  const error = refusalOf(envelope, response.status);
  // A late answer to the previous account must neither touch this one nor be repeated as it.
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
