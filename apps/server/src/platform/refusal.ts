import { codes } from '@evcs/contract/envelope';
import type { Text } from '@evcs/domain/text';

/** A call that is turned down for a cause its caller can understand. `code` is the API's status. */
export class Refusal extends Error {
  readonly code: number;
  readonly text: Text;
  /** The causes that concern particular input fields. */
  readonly fields: Record<string, Text> | undefined;
  /** For a 429 or a 503: how long its caller should wait. */
  waitMs = 2000;

  constructor(code: number, text: Text, fields?: Record<string, Text>) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.fields = fields;
  }

  retryAfter(waitMs: number): this {
    this.waitMs = waitMs;
    return this;
  }
}

/** The call has not run, and is to be repeated with this token. */
export class TokenRefreshed extends Refusal {
  readonly token: string;

  constructor(token: string) {
    super(codes.tokenRefreshed, {
      zh: '令牌已更新，请使用新令牌重试',
      en: 'The token was replaced; repeat the call with the new one',
    });
    this.token = token;
  }
}

/** Also the answer for a record outside the caller's scope. */
export const notFound = (): Refusal =>
  new Refusal(codes.notFound, { zh: '记录不存在', en: 'There is no such record' });

export const busy = (): Refusal =>
  new Refusal(codes.unavailable, {
    zh: '平台繁忙，请稍后重试',
    en: 'The platform is busy; try again shortly',
  });

/** The record's state, or a rule, forbids it. Not 403, which would take the reader away from their form. */
export const conflict = (text: Text): Refusal => new Refusal(codes.conflict, text);

export const badField = (field: string, text: Text, code: number = codes.badInput): Refusal =>
  new Refusal(code, text, { [field]: text });
