import type { Endpoint } from '@evcs/contract/endpoint';
import { fieldErrorsOf } from '@evcs/contract/issues';
import { currentLanguage } from './language.ts';

/** The server's own check of an input, made before sending it: the parsed input, or causes by field. */
export function checkInput(endpoint: Endpoint, values: object) {
  const { data, error } = endpoint.input.safeParse(values);
  if (!error) return { input: data };
  const causes = Object.entries(fieldErrorsOf(error, values));
  return {
    problems: Object.fromEntries(causes.map(([field, cause]) => [field, cause[currentLanguage()]])),
  };
}
