import type { Endpoint } from '@evcs/contract/endpoint';
import { fieldErrorsOf } from '@evcs/contract/issues';
import { currentLanguage } from './language.ts';

/**
 * Validates an input with the endpoint's schema. Returns the parsed input, or a message for each
 * bad field.
 */
export function checkInput(endpoint: Endpoint, values: object) {
  const { data, error } = endpoint.input.safeParse(values);
  if (!error) return { input: data };
  const causes = Object.entries(fieldErrorsOf(error, values));
  return {
    problems: Object.fromEntries(causes.map(([field, cause]) => [field, cause[currentLanguage()]])),
  };
}
