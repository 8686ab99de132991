import type { Text } from '@evcs/domain/text';
import { contentType } from './write.ts';

/** `fetch` is one. */
export type Http = (url: string, init: RequestInit) => Promise<Response>;

export type PeerFailure =
  | 'unreachable'
  | 'timeout'
  | 'httpStatus'
  | 'tooLarge'
  | 'badReply'
  | 'refused'
  | 'tokenDenied';

export class PeerError extends Error {
  override readonly name = 'PeerError';
  readonly kind: PeerFailure;
  readonly text: Text;
  /** The peer's Ret, when it refused. */
  readonly ret: number | undefined;

  constructor(kind: PeerFailure, text: Text, options: ErrorOptions & { ret?: number } = {}) {
    super(text.en, options);
    this.kind = kind;
    this.text = text;
    this.ret = options.ret;
  }
}

interface Post {
  http: Http;
  url: string;
  body: string;
  token: string | undefined;
  timeoutMs: number;
  maxReplyBytes: number;
}

async function readBody(response: Response, maxBytes: number): Promise<string> {
  if (response.status !== 200) {
    await response.body?.cancel();
    throw new PeerError('httpStatus', {
      zh: `对方返回 HTTP ${response.status}，应为 200（不跟随重定向）`,
      en: `The answer was HTTP ${response.status}, not 200 (redirects are not followed)`,
    });
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) {
      throw new PeerError('tooLarge', {
        zh: `应答超过 ${maxBytes} 字节`,
        en: `The reply is over ${maxBytes} bytes`,
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The time-out covers the reply's body too. */
export async function post({ http, url, body, token, timeoutMs, maxReplyBytes }: Post) {
  const signal = AbortSignal.timeout(timeoutMs);
  const headers = {
    'content-type': contentType,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  try {
    const response = await http(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    return await readBody(response, maxReplyBytes);
  } catch (cause) {
    if (cause instanceof PeerError) throw cause;
    if (signal.aborted) {
      const seconds = timeoutMs / 1000;
      const text = { zh: `${seconds} 秒内没有应答`, en: `No answer within ${seconds} s` };
      throw new PeerError('timeout', text, { cause });
    }
    // fetch says only "fetch failed", and keeps the reason one level down.
    const root = cause instanceof Error && cause.cause instanceof Error ? cause.cause : cause;
    const reason = root instanceof Error ? root.message : String(root);
    const text = { zh: `无法连接：${reason}`, en: `Cannot connect: ${reason}` };
    throw new PeerError('unreachable', text, { cause });
  }
}
