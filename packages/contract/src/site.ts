import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { nothing } from './base/fields.ts';

const text = z.object({ zh: z.string(), en: z.string() });

export const getSite = endpoint({
  method: 'GET',
  path: '/site',
  summary: 'What a console shows about this installation, before anyone signs in',
  access: 'public',
  input: nothing,
  output: z.object({
    provinceCode: z.string(),
    provinceName: text,
    copyright: text,
    version: z.string(),
    demo: z
      .object({
        progress: z.number().describe('The share of its history generated so far, 0 to 1'),
      })
      .nullable()
      .describe('Null on a real installation'),
  }),
});

export const getEntrance = endpoint({
  method: 'GET',
  path: '/entrance',
  summary: 'The ways in that this installation offers beside a password',
  access: 'public',
  input: nothing,
  output: z.object({
    registration: z.enum(['sms', 'log', 'closed']).describe('Where a code goes, if anywhere'),
    socialLogin: z.object({ name: z.string().nullable() }).nullable(),
  }),
});

const region = z.object({ code: z.string(), name: z.string() });

export const listRegions = endpoint({
  method: 'GET',
  path: '/regions',
  summary: "The cities and counties within the account's scope",
  access: 'signed-in',
  input: nothing,
  output: z.array(region.extend({ counties: z.array(region) })),
});
