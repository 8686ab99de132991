import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, code, codeFilter, freeText, instant, reason, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const application = z.object({
  id: recordId,
  operatorId: z.string(),
  name: z.string(),
  type: code,
  creditCode: z.string(),
  linkMode: code,
  contact: z.string().describe('Its numbers are masked'),
  username: z.string(),
  applicant: z.string(),
  phone: z.string().nullable().describe('Masked. It was verified by a code'),
  auditStatus: code,
  reason: freeText,
  existing: z
    .object({ name: z.string(), creditCode: z.string().nullable() })
    .nullable()
    .describe('The operator that already has this id, while the application waits'),
  createdAt: instant,
  reviewedAt: instant.nullable(),
});
export type Application = z.output<typeof application>;

export const listApplications = endpoint({
  method: 'GET',
  path: '/operator-applications',
  summary: 'List applications for access, waiting ones first. It needs the scope "everything"',
  access: 'operator:review',
  input: listInput(['auditStatus', 'createdAt', 'name'], { auditStatus: codeFilter.optional() }),
  output: pageOf(application),
});

export const approveApplication = endpoint({
  method: 'POST',
  path: '/operator-applications/{id}/approve',
  summary: "Admit the company in the testing state, and activate the applicant's account",
  action: { zh: '通过接入申请', en: 'Approve an application' },
  access: 'operator:review',
  input: byId.extend({
    joinExisting: z
      .boolean()
      .optional()
      .describe('Required if the operator exists: the applicant gains its data and keys'),
  }),
  output: z.null(),
});

export const rejectApplication = endpoint({
  method: 'POST',
  path: '/operator-applications/{id}/reject',
  summary: 'Reject an application. The applicant reads the reason on signing in',
  action: { zh: '驳回接入申请', en: 'Reject an application' },
  access: 'operator:review',
  input: byId.extend({ reason }),
  output: z.null(),
});

export const revealApplication = endpoint({
  method: 'POST',
  path: '/operator-applications/{id}/reveal',
  summary: "An applicant's whole phone and contact",
  action: { zh: '查看申请人联系方式', en: "Reveal an applicant's contact" },
  access: 'operator:review',
  input: byId,
  output: application.pick({ phone: true, contact: true }),
});
