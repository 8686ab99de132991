import type { approveApplication, rejectApplication } from '@evcs/contract/applications';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { register } from '@evcs/contract/registration';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { requestAccount } from '../../modules/identity/entrance/request-account.ts';
import type { Visit } from '../../modules/identity/entrance/visit.ts';
import {
  acceptApplicant,
  turnApplicantDown,
} from '../../modules/identity/users/decide-application.ts';
import { postNotice } from '../../modules/notices/post-notice.ts';
import { addOperator } from '../../modules/operators/add-operator.ts';
import { findApplication } from '../../modules/operators/applications.ts';
import { badField } from '../../platform/refusal.ts';
import { type OperatorChange, tellOperator } from './operator-notices.ts';
import type { Attempt } from '../../platform/idempotency.ts';

/** A request for an account. One that comes with a company goes to the reviewers' notices. */
export const receiveRequest = (
  visit: Visit,
  input: ParsedInputOf<typeof register>,
  attempt: Attempt,
) =>
  requestAccount(visit, input, attempt, (tx, { operatorId, name }) =>
    postNotice(tx, {
      audience: 'operations',
      kind: 'application',
      permission: 'operator:review',
      // It lies in no city, so only reviewers of the whole province hear of it.
      cityCode: visit.province.code,
      link: { target: 'applicationList', query: { q: operatorId } },
      postedAt: visit.now(),
      title: { zh: `新的接入申请：${name}`, en: `New application: ${name}` },
      body: {
        zh: `${name}（${operatorId}）申请接入平台，等待审核。`,
        en: `${name} (${operatorId}) has applied for access, and waits for review.`,
      },
    }),
  );

export async function approve(
  call: OperatorChange<ParsedInputOf<typeof approveApplication>>,
): Promise<null> {
  const { tx, viewer, input, now } = call;
  const application = await findApplication(tx, viewer.scope, input.id);
  const { operatorId, name, existingName, username } = application;
  await acceptApplicant(tx, application.id, now());

  if (existingName === null) {
    await addOperator(tx, call, {
      id: operatorId,
      name,
      type: application.type,
      linkMode: application.linkMode,
      creditCode: application.creditCode,
      contactName: application.applicant,
      contactPhone: application.phone,
      accessStatus: operatorAccessStatus.code.testing,
    });
  } else if (!input.joinExisting) {
    throw badField(
      'joinExisting',
      {
        zh: `编码 ${operatorId} 已属于“${existingName}”。通过后申请人将获得其全部数据和密钥，须明确确认`,
        en: `${operatorId} already belongs to “${existingName}”. Confirm that the applicant is to have all its data and keys`,
      },
      codes.conflict,
    );
  }
  await tellOperator(call, operatorId, {
    title: { zh: '接入申请已通过', en: 'The application was approved' },
    body: {
      zh: `账号 ${username} 已开通。密钥和后续步骤见“接入配置”。`,
      en: `The account ${username} is active. The link's page has the keys and the next steps.`,
    },
  });
  return null;
}

export async function reject({
  tx,
  viewer,
  input,
  now,
}: OperatorChange<ParsedInputOf<typeof rejectApplication>>): Promise<null> {
  const { id } = await findApplication(tx, viewer.scope, input.id);
  await turnApplicantDown(tx, id, input.reason, now());
  return null;
}
