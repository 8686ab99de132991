import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import { minuteMs } from '@evcs/domain/time';
import { fastifyRateLimit, type FastifyRateLimitStore } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RateCounter } from '../../../platform/rates/rate-counter.ts';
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

const storeOf = (counter: RateCounter) =>
  class implements FastifyRateLimitStore {
    incr: FastifyRateLimitStore['incr'] = (key, done) =>
      done(null, { current: counter.add(key), ttl: counter.msLeft() });
    child = () => this;
  };

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/**
 * A brake on a runaway script, for all servers together. A token's first call is counted
 * only once it has been checked, so a made-up one buys nothing, and strangers at an address cannot
 * keep out those who are signed in there.
 */
export async function limitCalls(
  app: FastifyInstance,
  { config, rates, audience }: Services & { audience: string },
  tokenOf: (request: FastifyRequest) => string,
): Promise<CallLimit> {
  const { EVCS_CALLS_PER_MINUTE: max } = config;
  const { apiCalls } = rates;
  const tooMany = () =>
    new Refusal(codes.tooManyRequests, {
      zh: `请求过于频繁（每分钟最多 ${max} 次），请稍后再试`,
      en: `Too many calls (at most ${max} a minute); try again shortly`,
    }).retryAfter(apiCalls.msLeft());

  const unproven = new WeakSet<FastifyRequest>();
  const addressKey = ({ ip }: FastifyRequest) => digest(`${audience} address ${ip}`);
  const tokenKey = (request: FastifyRequest) => digest(`${audience} token ${tokenOf(request)}`);
  const keyOf = (request: FastifyRequest) =>
    tokenOf(request) && !unproven.has(request) ? tokenKey(request) : addressKey(request);

  await app.register(fastifyRateLimit, {
    max,
    timeWindow: minuteMs,
    store: storeOf(apiCalls),
    keyGenerator: keyOf,
    allowList(request, key) {
      if (!request.routeOptions.url?.startsWith('/api/')) return true;
      if (tokenOf(request) && !apiCalls.has(key)) unproven.add(request);
      return unproven.has(request);
    },
    errorResponseBuilder: tooMany,
  });

  return {
    keyOf,
    markTokenValid(request) {
      if (unproven.delete(request) && apiCalls.add(tokenKey(request)) > max) throw tooMany();
    },
    blame(request, error) {
      if (!unproven.delete(request)) return error;
      const isOver = apiCalls.add(addressKey(request)) > max;
      const isGoodButOld = error instanceof Refusal && error.code === codes.tokenRefreshed;
      return isOver && !isGoodButOld ? tooMany() : error;
    },
  };
}
