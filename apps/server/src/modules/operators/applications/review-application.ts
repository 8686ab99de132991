import type { approveApplication, rejectApplication } from '@evcs/contract/applications';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { badField } from '../../../platform/refusal.ts';
import { acceptApplicant, rejectApplicant } from '../../identity/index.ts';
import { addOperator } from '../add-operator.ts';
import { findApplication } from './queries.ts';
import { type OperatorChange, notifyOperator } from '../operator-notices.ts';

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
  await notifyOperator(call, operatorId, {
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
  await rejectApplicant(tx, id, input.reason, now());
  return null;
}
