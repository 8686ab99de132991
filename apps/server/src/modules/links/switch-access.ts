import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { switchAccess } from '@evcs/contract/operators';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { conflict } from '../../platform/refusal.ts';
import {
  changeOperator,
  lockOperatorForEdit,
  type OperatorChange,
  readLink,
  notifyOperator,
  notifyStaff,
  withMessage,
} from '../operators/index.ts';
import { pullStationsJob } from './pull-jobs.ts';

const { on, testing } = operatorAccessStatus.code;

/** Call this after any change that may have completed a live link, so that its stations are pulled at once. It says whether they are. */
export async function pullIfLive(call: OperatorChange<{ id: string }>): Promise<boolean> {
  const link = await readLink(call.tx, call, call.input.id);
  if (!link?.urlsApproved || !link.outboundKeys || link.frozen) return false;
  if (link.accessStatus !== on || link.linkMode !== linkMode.code.feed) return false;
  await call.jobs.enqueue(call.tx, pullStationsJob, { operatorId: link.id, full: true });
  return true;
}

function meaningOf(accessStatus: number) {
  if (accessStatus === on) {
    return { zh: '从现在起，推送的数据正式入库。', en: 'Your data counts from now on.' };
  }
  return accessStatus === testing
    ? { zh: '报文会被校验和应答，但不入库。', en: 'Messages are checked, and change no data.' }
    : { zh: '平台不再接收报文。', en: 'The platform takes no more messages.' };
}

export async function setAccess(
  call: OperatorChange<ParsedInputOf<typeof switchAccess>>,
): Promise<null> {
  const { id, accessStatus, message } = call.input;
  const operator = await lockOperatorForEdit(call.tx, call.viewer.scope, { id });
  const isSame = operator.accessStatus === accessStatus;
  if (isSame && !operator.liveRequestedAt) return null;

  const accessOnAt = accessStatus === on ? call.now() : operator.accessOnAt;
  await changeOperator(call.tx, id, { accessStatus, accessOnAt, liveRequestedAt: null });
  const { zh, en } = operatorAccessStatus.label(accessStatus);
  await notifyOperator(call, id, {
    title: isSame
      ? { zh: '正式接入申请暂未通过', en: 'Your request to go live was declined' }
      : { zh: `接入状态已变更为“${zh}”`, en: `Your access is now “${en}”` },
    body: withMessage(meaningOf(accessStatus), message),
  });
  await pullIfLive(call);
  return null;
}

export async function setFrozen(
  call: OperatorChange<{ id: string; message?: string }>,
  frozen: boolean,
): Promise<null> {
  const { id, message } = call.input;
  const operator = await lockOperatorForEdit(call.tx, call.viewer.scope, { id });
  if (operator.frozen === frozen) return null;

  // The time for which the operator was frozen must not count as silence on its part.
  const resumes = !frozen && operator.accessStatus === on;
  await changeOperator(call.tx, id, { frozen, ...(resumes && { accessOnAt: call.now() }) });
  await notifyOperator(call, id, {
    title: frozen
      ? { zh: '接入已被冻结', en: 'Your link was frozen' }
      : { zh: '接入已解冻', en: 'Your link was unfrozen' },
    body: withMessage(
      meaningOf(frozen ? operatorAccessStatus.code.off : operator.accessStatus),
      message,
    ),
  });
  await pullIfLive(call);
  return null;
}

export async function requestLive(call: OperatorChange<{ id: string }>): Promise<null> {
  const { id, name, ...operator } = await lockOperatorForEdit(
    call.tx,
    call.viewer.scope,
    call.input,
  );
  if (operator.accessStatus !== testing || operator.frozen) {
    throw conflict({
      zh: '只有联调中且未冻结的运营商可以申请正式接入',
      en: 'Only a link that is in testing, and not frozen, can ask to go live',
    });
  }
  if (operator.liveRequestedAt) return null;
  await changeOperator(call.tx, id, { liveRequestedAt: call.now() });
  await notifyStaff(call, id, {
    permission: 'operator:control',
    title: { zh: `${name}申请正式接入`, en: `${name} asks to go live` },
    body: {
      zh: '请查看其联调清单，然后开通或退回。',
      en: 'Look at its checklist, then switch its access on or decline.',
    },
  });
  return null;
}
