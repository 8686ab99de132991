import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { nothing } from './base/fields.ts';

const firstStep = z.object({
  key: z.enum(['operator', 'connection', 'stations', 'orders', 'officials']),
  done: z.boolean(),
});
export type FirstStep = z.output<typeof firstStep>;

export const listFirstSteps = endpoint({
  method: 'GET',
  path: '/first-steps',
  summary: 'What a new installation needs, in order. Empty unless the scope is everything',
  access: 'user:edit',
  input: nothing,
  output: z.array(firstStep),
});
