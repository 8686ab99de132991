import { codes, type StaleEdit } from '@evcs/contract/envelope';
import { fieldErrorsOf } from '@evcs/contract/issues';
import type { Language, Text } from '@evcs/domain/text';
import type * as z from 'zod';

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

/** The call has not run, and the caller must repeat it with this token. */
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

/** The record has changed since its caller read it. */
export class StaleVersion extends Refusal {
  /**
   * The present values of the edited fields. The route fills this in after the transaction is
   * rolled back.
   */
  current?: StaleEdit['current'];

  constructor() {
    super(codes.conflict, {
      zh: '这条记录在您打开后已被他人修改，本次操作未生效，请查看最新内容后重试',
      en: 'Someone else has changed this since you opened it, so nothing was done. Look at it again first',
    });
  }
}

/** Call it with the record locked. A caller that sends no version is not checked. */
export function requireVersion(stored: { version: number }, asRead: { version?: number }): void {
  if (asRead.version !== undefined && asRead.version !== stored.version) throw new StaleVersion();
}

/** This is also the answer for a record outside the caller's scope. */
export const notFound = (): Refusal =>
  new Refusal(codes.notFound, { zh: '记录不存在', en: 'There is no such record' });

export const busy = (): Refusal =>
  new Refusal(codes.unavailable, {
    zh: '平台繁忙，请稍后重试',
    en: 'The platform is busy; try again shortly',
  });

/**
 * The record's state, or a rule, forbids the call. It is not a 403, which would take the user away
 * from their form.
 */
export const conflict = (text: Text): Refusal => new Refusal(codes.conflict, text);

export const badField = (field: string, text: Text, code: number = codes.badInput): Refusal =>
  new Refusal(code, text, { [field]: text });

/** Refuses bad input with each bad field and its cause. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const fields = fieldErrorsOf(result.error, input);
  const causes = (language: Language, colon: string): string[] =>
    Object.entries(fields).map(([field, cause]) =>
      field ? `${field}${colon}${cause[language]}` : cause[language],
    );
  throw new Refusal(
    codes.badInput,
    { zh: causes('zh', '：').join('；'), en: causes('en', ': ').join('; ') },
    fields,
  );
}
