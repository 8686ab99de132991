import assert from 'node:assert';
import { isIP } from 'node:net';
import { type Http, PeerError } from '@evcs/cec102';
import { Agent, fetch } from 'undici';
import { requireCallable, resolveCallable } from './address-rule.ts';

/** Without the brackets of an IPv6 address. */
export const hostOf = (url: string): string => new URL(url).hostname.replaceAll(/^\[|\]$/g, '');

/**
 * An agent that connects to a name only where the address rule allows. The addresses checked are the ones
 * handed to the socket, so a name cannot answer one way to the check and another to the call. A socket does not
 * look up what is already an address, so the caller must check such a host itself.
 */
export const guardedAgent = (allowList: readonly string[], options: Agent.Options = {}) =>
  new Agent({
    ...options,
    // No keep-alive: a peer may close an idle connection just as it is used again.
    pipelining: 0,
    connect: {
      // This makes the socket ask for all of a name's addresses.
      autoSelectFamily: true,
      lookup: (hostname, _options, done) =>
        void resolveCallable(hostname, allowList).then(
          (addresses) => done(null, addresses),
          (error: Error) => done(error, []),
        ),
    },
  });

/** A `fetch` that connects only where the address rule allows. */
export function guardedHttp(allowList: readonly string[]): Http {
  const dispatcher = guardedAgent(allowList);
  return async (url, { method, headers, body, signal }) => {
    assert(typeof body === 'string');
    const host = hostOf(url);
    if (isIP(host)) requireCallable(host, allowList);
    try {
      const init = { method, headers: [...new Headers(headers)], body, signal };
      return await fetch(url, { ...init, redirect: 'manual', dispatcher });
    } catch (error) {
      throw error instanceof Error && error.cause instanceof PeerError ? error.cause : error;
    }
  };
}
