import type { Text } from '@evcs/domain/text';

export const ret = {
  ok: 0,
  busy: -1,
  badSignature: 4001,
  badToken: 4002,
  badEnvelope: 4003,
  badPayload: 4004,
  fault: 500,
} as const;

/** Text that PostgreSQL stores, in `text` and in `jsonb`. */
export const storable = (text: string) => text.replaceAll('\0', '').toWellFormed();

export const excerpt = (text: string, length = 80) =>
  storable(text.length > length ? `${text.slice(0, length)}…` : text);

/** Why a message is not taken. Its `message`, in both languages, is the reply's Msg. */
export class FeedRefusal extends Error {
  override readonly name = 'FeedRefusal';
  readonly ret: number;
  readonly text: Text;

  constructor(code: number, { zh, en }: Text) {
    const text = { zh: storable(zh), en: storable(en) };
    super(`${text.zh} / ${text.en}`);
    this.ret = code;
    this.text = text;
  }
}

export const badPayload = (zh: string, en: string) => new FeedRefusal(ret.badPayload, { zh, en });
