import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';

export interface CallLimit {
  /** Its token's key once that has proved good, and until then its address's. */
  keyOf: (request: FastifyRequest) => string;
  /** Its token is good, and so has an allowance of its own. Throws if that is used up. */
  markTokenValid: (request: FastifyRequest) => void;
  /** A failed call whose token never proved good counts by address. Gives the error to answer. */
  blame: (request: FastifyRequest, error: unknown) => unknown;
}

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/**
 * A brake on a runaway script, for all servers together. A token's first call is counted
 * only once it has been checked, so a made-up one buys nothing, and strangers at an address cannot
 * keep out those who are signed in there.
 */
export function limitCalls(
  app: FastifyInstance,
  { rates, audience }: Services & { audience: string },
  tokenOf: (request: FastifyRequest) => string,
): CallLimit {
  const { apiCalls } = rates;
  const { max } = apiCalls;
  const tooMany = () =>
    new Refusal(codes.tooManyRequests, {
      zh: `请求过于频繁（每分钟最多 ${max} 次），请稍后再试`,
      en: `Too many calls (at most ${max} a minute); try again shortly`,
    }).retryAfter(apiCalls.msUntilReset());

  const unproven = new WeakSet<FastifyRequest>();
  const addressKey = ({ ip }: FastifyRequest) => digest(`${audience} address ${ip}`);
  const tokenKey = (request: FastifyRequest) => digest(`${audience} token ${tokenOf(request)}`);
  const keyOf = (request: FastifyRequest) =>
    tokenOf(request) && !unproven.has(request) ? tokenKey(request) : addressKey(request);

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    const key = keyOf(request);
    if (tokenOf(request) && !apiCalls.has(key)) return void unproven.add(request);
    const used = apiCalls.add(key);
    reply.headers({
      'x-ratelimit-limit': max,
      'x-ratelimit-remaining': Math.max(0, max - used),
      'x-ratelimit-reset': Math.ceil(apiCalls.msUntilReset() / 1000),
    });
    if (used > max) throw tooMany();
  });

  return {
    keyOf,
    markTokenValid(request) {
      if (unproven.delete(request) && !apiCalls.allow(tokenKey(request))) throw tooMany();
    },
    blame(request, error) {
      if (!unproven.delete(request)) return error;
      const isOver = !apiCalls.allow(addressKey(request));
      const isGoodButOld = error instanceof Refusal && error.code === codes.tokenRefreshed;
      return isOver && !isGoodButOld ? tooMany() : error;
    },
  };
}
