import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { signIn } from '@evcs/contract/session';
import { type Console, password } from './installation.ts';

/** Calls an endpoint of the contract and gives its `data`. A refusal throws. */
export type Api = <Declared extends Endpoint>(
  endpoint: Declared,
  input: NoInfer<InputOf<Declared>>,
) => Promise<OutputOf<Declared>>;

export function apiOf({ url }: Console, token?: string): Api {
  return async ({ method, path }, input) => {
    const fields = new Map<string, unknown>(Object.entries(input));
    const filledPath = path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(String(fields.get(name))),
    );
    const rest = [...fields].filter(
      ([name, value]) => value !== undefined && !path.includes(`{${name}}`),
    );
    const query = new URLSearchParams(
      rest.flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)])),
    );
    const isGet = method === 'GET';
    const response = await fetch(`${url}/api${filledPath}${isGet ? `?${query.toString()}` : ''}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { token }) },
      ...(!isGet && { body: JSON.stringify(Object.fromEntries(rest)) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${filledPath} was refused: ${text}`);
    return JSON.parse(text).data;
  };
}

export async function tokenFor(target: Console, username: string): Promise<string> {
  const { token } = await apiOf(target)(signIn, { username, password });
  return token;
}

/** The API as one account, to prepare or check what a test does on screen. */
export async function apiAs(target: Console, username: string): Promise<Api> {
  return apiOf(target, await tokenFor(target, username));
}
