import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { nothing } from './fields.ts';

export const listOperatorOptions = endpoint({
  method: 'GET',
  path: '/operators/options',
  summary: "The operators within the account's scope, to choose from",
  access: 'signed-in',
  input: nothing,
  output: z.array(z.object({ operatorId: z.string(), name: z.string() })),
});
