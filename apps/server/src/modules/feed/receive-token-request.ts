import { type Keys, readRequest, writeReply } from '@evcs/cec102';
import type { Services } from '../../platform/services.ts';
import type { OpenedMessage, Receipt } from './receive-push.ts';
import { isOperatorSecret, issueToken, tokenSeconds } from './tokens.ts';

const denials = {
  otherOperator: {
    failReason: 1,
    cause: {
      zh: 'Data 中的 OperatorID 与报文的 OperatorID 不一致',
      en: "The OperatorID in Data is not the envelope's",
    },
  },
  wrongSecret: {
    failReason: 2,
    cause: { zh: 'OperatorSecret 错误', en: 'OperatorSecret is wrong' },
  },
};

/** Answers `query_token`. `keys` is the set that signed the request. A denial is still sent with Ret 0. */
export async function receiveTokenRequest(
  { db, now }: Pick<Services, 'db' | 'now'>,
  operatorId: string,
  keys: Keys,
  { plaintext, findings }: OpenedMessage,
): Promise<Receipt> {
  const { items, isBatch } = readRequest('query_token', plaintext, findings);
  const denial = items.some((item) => (item.operatorId ?? operatorId) !== operatorId)
    ? denials.otherOperator
    : !items.every((item) => isOperatorSecret(item.operatorSecret, keys)) && denials.wrongSecret;
  const reply = denial
    ? { operatorId, ok: false, failReason: denial.failReason }
    : {
        operatorId,
        ok: true,
        token: await issueToken(db, operatorId, keys, now()),
        lifetimeSeconds: tokenSeconds,
      };
  return {
    reply: writeReply('query_token', isBatch ? items.map(() => reply) : reply),
    ...(denial ? { result: 'refused', cause: denial.cause } : { result: 'accepted' }),
  };
}
