import { password } from './evcs.ts';
import { interrupted } from './interrupt.ts';
import { accounts, type Username } from './load/parties.ts';
import type { Site } from './part.ts';

export type Query = Record<string, string | number>;

/** A GET below `/api`, whose body is still to be read. */
export type Get = (path: string, query?: Query, timeoutMs?: number) => Promise<Response>;

export async function dataOf<Data>(answer: Promise<Response>): Promise<Data> {
  const response = await answer;
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.url} was refused: ${text}`);
  return JSON.parse(text).data;
}

const apiOf = ({ server }: Pick<Site, 'server'>, username: Username) =>
  `${server.urls[accounts[username].audience]}/api`;

async function tokenOf(site: Pick<Site, 'server'>, username: Username): Promise<string> {
  const { token } = await dataOf<{ token: string }>(
    fetch(`${apiOf(site, username)}/comm/user/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ username, password }),
    }),
  );
  return token;
}

export async function signIn(site: Pick<Site, 'server'>, username: Username): Promise<Get> {
  const [api, token] = [apiOf(site, username), await tokenOf(site, username)];
  return (path, query = {}, timeoutMs) => {
    const pairs = Object.entries(query).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]);
    return fetch(`${api}${path}?${new URLSearchParams(pairs).toString()}`, {
      headers: { token },
      signal: AbortSignal.any([
        interrupted,
        ...(timeoutMs ? [AbortSignal.timeout(timeoutMs)] : []),
      ]),
    });
  };
}

/** Gives a function that sends a change below `/api`, and answers its data. */
export async function changesAs(site: Pick<Site, 'server'>, username: Username) {
  const [api, token] = [apiOf(site, username), await tokenOf(site, username)];
  const headers = { token, 'content-type': 'application/json' };
  return <Data = unknown>(path: string, input: object = {}, method = 'POST') =>
    dataOf<Data>(fetch(`${api}${path}`, { method, headers, body: JSON.stringify(input) }));
}
