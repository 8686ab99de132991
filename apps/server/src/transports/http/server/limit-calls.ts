import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';

export interface CallLimit {
  /**
   * Gives the key that a request counts under: its token's once the token is verified, and until
   * then its address's.
   */
  keyOf: (request: FastifyRequest) => string;
  /**
   * Counts a request against its token, which has just been verified. Throws if the token is over
   * its limit.
   */
  markTokenValid: (request: FastifyRequest) => void;
  /**
   * Counts a failed call with an unverified token against its address, and gives the error to
   * answer with.
   */
  countFailure: (request: FastifyRequest, error: unknown) => unknown;
}

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/**
 * Limits API calls across all servers, to stop a runaway script. A new token is counted only once
 * it has been verified. An invented token therefore gains nothing, and strangers cannot lock out
 * signed-in users who share their address.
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

  const unverified = new WeakSet<FastifyRequest>();
  const addressKey = ({ ip }: FastifyRequest) => digest(`${audience} address ${ip}`);
  const tokenKey = (request: FastifyRequest) => digest(`${audience} token ${tokenOf(request)}`);
  const keyOf = (request: FastifyRequest) =>
    tokenOf(request) && !unverified.has(request) ? tokenKey(request) : addressKey(request);

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    const key = keyOf(request);
    if (tokenOf(request) && !apiCalls.has(key)) return void unverified.add(request);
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
      if (unverified.delete(request) && !apiCalls.allow(tokenKey(request))) throw tooMany();
    },
    countFailure(request, error) {
      if (!unverified.delete(request)) return error;
      const isOver = !apiCalls.allow(addressKey(request));
      const isGoodButOld = error instanceof Refusal && error.code === codes.tokenRefreshed;
      return isOver && !isGoodButOld ? tooMany() : error;
    },
  };
}
