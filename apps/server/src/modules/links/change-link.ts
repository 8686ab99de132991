import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  KeySet,
  revealLinkKeys,
  rotateLinkKeys,
  saveLinkOptions,
  saveLinkUrls,
  saveOutboundKeys,
} from '@evcs/contract/links';
import { noteSeen } from '../../platform/audit.ts';
import { conflict } from '../../platform/refusal.ts';
import { forgetHabits } from '../messages/index.ts';
import {
  changeOperator,
  editLinkOptions,
  lockOperatorForEdit,
  type OperatorChange,
  readLink,
  rotateKeys,
  setOutbound,
  setOutboundKeys,
  notifyOperator,
  notifyStaff,
  withMessage,
} from '../operators/index.ts';
import { readDialect } from './call-obstacle.ts';
import { pullStatisticsJob } from './pull-jobs.ts';
import { pullIfLive } from './switch-access.ts';

/** URLs that are typed by someone who may approve them are approved at once. */
export async function changeUrls(
  call: OperatorChange<ParsedInputOf<typeof saveLinkUrls>>,
): Promise<null> {
  const { tx, viewer, input } = call;
  const { id, name, ...stored } = await lockOperatorForEdit(tx, viewer.scope, input);
  const { baseUrl, tokenUrl } = input;
  if (baseUrl === stored.baseUrl && tokenUrl === stored.tokenUrl) return null;

  const approved = viewer.permissions.includes('link:approve');
  await setOutbound(tx, call, id, { baseUrl, tokenUrl, approved });
  const wasWaiting = stored.baseUrl !== null && !stored.urlsApproved;
  if (!approved && !wasWaiting) {
    await notifyStaff(call, id, {
      permission: 'link:approve',
      title: { zh: `${name}的接口地址待审核`, en: `The URL of ${name} waits for approval` },
      body: {
        zh: '审核通过前，平台不会调用该地址。',
        en: 'The platform does not call it until then.',
      },
    });
  }
  await pullIfLive(call);
  return null;
}

/** Another dialect gives the stored codes other meanings, so every station is pulled again. */
export async function changeOptions(
  call: OperatorChange<ParsedInputOf<typeof saveLinkOptions>>,
): Promise<null> {
  const { tx, viewer, input, jobs } = call;
  const before = await readDialect(tx, input.id);
  await editLinkOptions(tx, viewer.scope, input);
  if ((await readDialect(tx, input.id)) === before) return null;
  await forgetHabits(tx, input.id);
  // The statistics pull ends an alarm for statistics that the new dialect does not have.
  if (await pullIfLive(call)) await jobs.enqueue(tx, pullStatisticsJob, { operatorId: input.id });
  return null;
}

type Verdict = OperatorChange<{ id: string; version: number; reason?: string }>;

async function claimWaitingUrls({ tx, viewer, input }: Verdict): Promise<string> {
  const { baseUrl, urlsApproved } = await lockOperatorForEdit(tx, viewer.scope, input);
  if (baseUrl && !urlsApproved) return baseUrl;
  throw conflict({ zh: '没有待审核的接口地址', en: 'No URL waits for approval' });
}

export async function approveUrls(call: Verdict): Promise<null> {
  const { id } = call.input;
  const url = await claimWaitingUrls(call);
  await changeOperator(call.tx, id, { urlsApproved: true });
  await notifyOperator(call, id, {
    title: { zh: '接口地址已通过审核', en: 'Your URL was approved' },
    body: { zh: `平台现在可以调用 ${url}`, en: `The platform may now call ${url}` },
  });
  await pullIfLive(call);
  return null;
}

export async function rejectUrls(call: Verdict): Promise<null> {
  const { id, version, reason } = call.input;
  const url = await claimWaitingUrls(call);
  await changeOperator(call.tx, id, { baseUrl: null, tokenUrl: null, version: version + 1 });
  await notifyOperator(call, id, {
    title: { zh: '接口地址未通过审核', en: 'Your URL was rejected' },
    body: withMessage({ zh: url, en: url }, reason),
  });
  return null;
}

export async function enterKeys(
  call: OperatorChange<ParsedInputOf<typeof saveOutboundKeys>>,
): Promise<null> {
  const { id, ...keys } = call.input;
  await lockOperatorForEdit(call.tx, call.viewer.scope, { id });
  await setOutboundKeys(call.tx, call, id, keys);
  await pullIfLive(call);
  return null;
}

export async function rotate(
  call: OperatorChange<ParsedInputOf<typeof rotateLinkKeys>>,
): Promise<KeySet> {
  const { id, overlapHours } = call.input;
  await lockOperatorForEdit(call.tx, call.viewer.scope, { id });
  await notifyOperator(call, id, {
    title: { zh: '密钥已更换', en: 'Your keys were rotated' },
    body: overlapHours
      ? {
          zh: `旧密钥最多还能使用 ${overlapHours} 小时，请在此之前换用新密钥。`,
          en: `The old keys work for at most ${overlapHours} more hours. Change over before then.`,
        }
      : { zh: '旧密钥已失效，请立即换用新密钥。', en: 'The old keys have stopped working.' },
  });
  return rotateKeys(call.tx, call, id, { overlapHours });
}

export async function reveal(
  call: OperatorChange<ParsedInputOf<typeof revealLinkKeys>>,
): Promise<KeySet> {
  const { id, direction } = call.input;
  const { name } = await lockOperatorForEdit(call.tx, call.viewer.scope, { id });
  await noteSeen(call.tx, 'operators', name);
  const link = await readLink(call.tx, call, id);
  const keys = direction === 'inbound' ? link?.inboundKeys[0] : link?.outboundKeys;
  if (keys) return keys;
  throw conflict({
    zh: '尚未录入该方向的密钥',
    en: 'No keys have been entered for that direction',
  });
}
