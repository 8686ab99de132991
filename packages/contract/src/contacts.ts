import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, operatorRef, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const contact = z.object({
  id: recordId,
  ...operatorRef,
  creditCode: z.string().nullable(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable().describe('Masked'),
  address: z.string().nullable(),
});
export type Contact = z.output<typeof contact>;

export const listContacts = endpoint({
  method: 'GET',
  path: '/contacts',
  summary:
    "Whom to call at each operator that has a station in the scope. `q` searches the operator and the contact's name",
  access: 'contact:read',
  input: listInput(['operatorName', 'operatorId'], {}),
  output: pageOf(contact),
});

export const revealContact = endpoint({
  method: 'POST',
  path: '/contacts/{id}/reveal',
  summary: "A contact's whole phone",
  action: { zh: '查看运营商联系电话', en: "Reveal an operator's phone" },
  access: 'contact:read',
  input: byId,
  output: z.object({ contactPhone: z.string().nullable() }),
});
