import { codes } from '@evcs/contract/envelope';
import { fieldErrorsOf } from '@evcs/contract/issues';
import type { Language } from '@evcs/domain/text';
import type * as z from 'zod';
import { Refusal } from './refusal.ts';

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
