import {
  checkSignature,
  decrypt,
  dialectOf,
  FeedRefusal,
  Findings,
  maskPayload,
  parseEnvelope,
  readInterfaceName,
  ret,
} from '@evcs/cec102';
import { codes } from '@evcs/contract/envelope';
import type { MessageResult } from '@evcs/domain/messages';
import { type AuditAction, audited } from '../../platform/audit.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { findSealedMessage, markReplayed, recordMessages } from '../messages/index.ts';
import { type Link, readLink } from '../operators/index.ts';
import { isLive, requireActiveOperator } from './operator-status.ts';
import { createPushReceiver } from './receive-push.ts';

const cannot = (zh: string, en: string) => new Refusal(codes.conflict, { zh, en });

/**
 * The token was verified when the message arrived, and its age does not matter. Everything else is
 * checked again.
 */
async function handle(
  services: Services,
  link: Link,
  { body, name: segment, at }: { body: string; name: string; at: Date },
) {
  try {
    const findings = new Findings(dialectOf(link.linkOptions.dialect));
    const signed = checkSignature(parseEnvelope(body, findings), link.inboundKeys, findings);
    requireActiveOperator(link);
    if (!isLive(link)) {
      throw cannot(
        '联调中的运营商不能重放报文',
        'Nothing is replayed while a link is being tested',
      );
    }
    const name = readInterfaceName(segment, findings);
    const plaintext = decrypt(signed, findings);
    const receipt = await createPushReceiver(services)(
      { name, plaintext, findings },
      { link, firstReceivedAt: at },
    );
    return { ...receipt, name, request: maskPayload(plaintext) };
  } catch (error) {
    if (!(error instanceof FeedRefusal)) throw error;
    if (error.ret === ret.badSignature) {
      throw cannot(
        '为该报文签名的密钥已失效，请运营商重新发送',
        'The keys that signed it are no longer valid; the operator must send it again',
      );
    }
    throw cannot(`仍被拒收：${error.text.zh}`, `It is still refused: ${error.text.en}`);
  }
}

/** Replays a refused message. Every push is idempotent, so two replays at once do no harm. */
export async function replayRefusedMessage(
  services: Services & { viewer: Viewer },
  id: string,
  auditAction: AuditAction,
): Promise<{ result: MessageResult }> {
  const { db, vault, now, viewer } = services;
  const started = performance.now();
  const message = await findSealedMessage(db, viewer.scope, id);
  const link = message.operatorId && (await readLink(db, services, message.operatorId));
  if (!link || !message.sealedBody) {
    throw cannot(
      '只有通过了签名和令牌校验、被拒收且尚未重放的报文才能重放',
      'Only a refused message whose signature and token passed can be replayed, and only once',
    );
  }
  const body = vault.open(message.sealedBody);
  const receipt = await handle(services, link, { body, name: message.interface, at: message.at });

  await audited(services, auditAction, (tx) => markReplayed(tx, message, now()));
  await recordMessages(db, [
    {
      ...receipt,
      at: now(),
      direction: 'inbound',
      operatorId: link.id,
      ret: ret.ok,
      reply: undefined,
      durationMs: performance.now() - started,
    },
  ]);
  return { result: receipt.result };
}
