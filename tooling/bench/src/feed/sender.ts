import { contentType, decrypt, Findings } from '@evcs/cec102';
import { Pool } from 'undici';
import { interrupted } from '../interrupt.ts';
import type { Province } from '../load/load-province.ts';
import { operatorIds } from '../load/parties.ts';
import { type Message, seal } from './traffic.ts';

export interface Sender extends AsyncDisposable {
  /** Throws unless the answer is Ret 0. */
  send: (message: Message) => Promise<string>;
  /** Each connection sends its next message once the last is answered. */
  sendAll: (messages: Message[]) => Promise<{ perSecond: number; p95Ms: number }>;
}

export async function openSender(
  url: string,
  province: Province,
  connections: number,
): Promise<Sender> {
  const pool = new Pool(url, { connections });
  const tokens = new Map<string, string>();

  // Dispatching makes no streams, which leaves more of the two cores to what is measured.
  const send = ({ name, operatorId, body }: Message) =>
    new Promise<string>((resolve, reject) => {
      const headers = {
        'content-type': contentType,
        authorization: `Bearer ${tokens.get(operatorId)}`,
      };
      let answer = '';
      pool.dispatch(
        { method: 'POST', path: `/evcs/v1/${name}`, headers, body },
        {
          onRequestStart: () => {},
          onResponseStart: () => {},
          onResponseData: (_, chunk) => void (answer += chunk.toString()),
          onResponseEnd: () =>
            answer.startsWith('{"Ret":0,') ? resolve(answer) : reject(new Error(answer)),
          onResponseError: (_, error) => reject(error),
        },
      );
    });

  for (const operatorId of operatorIds) {
    const { keys } = province;
    const request = seal(province, operatorId, 'query_token', { ...keys, operatorId });
    const { Data: data } = JSON.parse(await send(request));
    tokens.set(operatorId, JSON.parse(decrypt({ data, keys }, new Findings())).AccessToken);
  }

  return {
    send,
    async sendAll(messages) {
      const waiting = messages.values();
      const times: number[] = [];
      async function work() {
        for (const message of waiting) {
          interrupted.throwIfAborted();
          const sentAt = performance.now();
          await send(message);
          times.push(performance.now() - sentAt);
        }
      }
      const began = performance.now();
      await Promise.all(Array.from({ length: connections }, work));
      const perSecond = messages.length / ((performance.now() - began) / 1000);
      return {
        perSecond,
        p95Ms: times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN,
      };
    },
    [Symbol.asyncDispose]: () => pool.close(),
  };
}
