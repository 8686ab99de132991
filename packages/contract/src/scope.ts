import { audiences } from '@evcs/domain/audiences';
import * as z from 'zod';
import { regionCode } from './base/fields.ts';

export const audience = z.enum(audiences).describe('A console');

export const scope = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('everything') }),
    z.object({ kind: z.literal('regions'), regionCodes: z.array(regionCode).max(300) }),
    z.object({ kind: z.literal('operator'), operatorId: z.string().trim().max(20) }),
  ])
  .refine((given) => given.kind !== 'regions' || given.regionCodes.length > 0, {
    params: { zh: '请至少选择一个地区', en: 'Choose at least one region' },
  })
  .refine((given) => given.kind !== 'operator' || given.operatorId !== '', {
    params: { zh: '请选择运营商', en: 'Choose an operator' },
  });

export const scopeFields = {
  scope: scope.nullable().describe('Its own. Without one, it takes that of the department above'),
  scopeName: z.string().nullable().describe('The scope in force, own or inherited'),
};
