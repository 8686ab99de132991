import { codes } from '@evcs/contract/envelope';
import type { Text } from '@evcs/domain/text';

/** A call that is turned down for a cause its caller can understand. `code` is the API's status. */
export class Refusal extends Error {
  readonly code: number;
  readonly text: Text;
  /** The causes that concern particular input fields. */
  readonly fields: Record<string, Text> | undefined;

  constructor(code: number, text: Text, fields?: Record<string, Text>) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.fields = fields;
  }
}

/** Also the answer for a record outside the caller's scope. */
export const notFound = (): Refusal =>
  new Refusal(codes.notFound, { zh: '记录不存在', en: 'There is no such record' });

export const badField = (field: string, text: Text, code: number = codes.badInput): Refusal =>
  new Refusal(code, text, { [field]: text });
