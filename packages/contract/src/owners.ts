import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  nothing,
  operatorRef,
  ownerFilter,
  recordId,
  version,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { creditCode } from './registration.ts';

const owner = z.object({
  id: recordId,
  version,
  code: z.string().describe('Unique within its operator. 999999999 is a private person'),
  name: z.string().nullable(),
  creditCode: z.string().nullable(),
  ...operatorRef,
  stations: z
    .int()
    .describe('Its stations within the scope and the filters, apart from removed ones'),
  editable: z.boolean().describe('It is a company, and the scope is not limited to regions'),
});
export type Owner = z.output<typeof owner>;

export const listOwners = endpoint({
  method: 'GET',
  path: '/owners',
  summary: 'List the companies that run stations. `q` searches code, name and credit code',
  access: 'station:read',
  input: listInput(['code', 'name', 'stations'], {
    ...whereFilters,
    owner: ownerFilter.optional(),
  }),
  output: pageOf(owner),
});

export const editOwner = endpoint({
  method: 'PUT',
  path: '/owners/{id}',
  summary: "Type an owner's name and credit code. Null returns to what its operator states",
  access: 'station:edit',
  action: { zh: '编辑所属方', en: 'Edit an owner' },
  input: z.object({
    id: recordId,
    version,
    name: z.string().trim().min(1).max(500).nullish(),
    creditCode: creditCode.nullish(),
  }),
  output: nothing,
});

export const ownerLabels = {
  code: { zh: '所属方编码', en: 'Owner id' },
  name: { zh: '所属方名称', en: 'Owner name' },
  creditCode: { zh: '所属方统一社会信用代码', en: 'Owner credit code' },
  stations: { zh: '充电站数量', en: 'Number of stations' },
} satisfies Labels;
