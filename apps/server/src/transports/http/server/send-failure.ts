import { codes, type Envelope } from '@evcs/contract/envelope';
import type { Language, Text } from '@evcs/domain/text';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DiskFull, isDiskFull } from '../../../platform/db/disk-space.ts';
import { hasSqlState } from '../../../platform/db/transact.ts';
import { isUnavailable } from '../../../platform/db/unavailable.ts';
import { Refusal, StaleVersion, TokenRefreshed } from '../../../platform/refusal.ts';
import { languageOf } from './language.ts';

const requestFaults: Record<number, Text> = {
  [codes.tooLarge]: { zh: '请求内容过大', en: 'The request is too large' },
  415: { zh: '不支持该内容类型，请使用 JSON 或表单', en: 'Send the body as JSON or as a form' },
};

/** PostgreSQL stores no NUL character, in text (22021) or in JSON (22P05), and in JSON no half of an emoji. */
const isUnstorableText = (error: unknown): boolean =>
  hasSqlState(error, '22021') ||
  hasSqlState(error, '22P05') ||
  (hasSqlState(error, '22P02') && /surrogate/.test(Object(error).detail));

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return new DiskFull();
  if (isUnstorableText(error)) {
    return new Refusal(codes.badInput, {
      zh: '文本中含有无法保存的控制字符或残缺字符',
      en: 'A text holds a control character, or half of a character, that cannot be stored',
    });
  }
  if (
    error instanceof Error &&
    'statusCode' in error &&
    typeof error.statusCode === 'number' &&
    error.statusCode < 500
  ) {
    const text = requestFaults[error.statusCode] ?? {
      zh: `请求格式有误：${error.message}`,
      en: `The request is malformed: ${error.message}`,
    };
    return new Refusal(error.statusCode, text);
  }
  return undefined;
}

function dataOf(refusal: Refusal, language: Language): object | null {
  if (refusal instanceof TokenRefreshed) return { token: refusal.token };
  if (refusal instanceof StaleVersion && refusal.current) return { current: refusal.current };
  if (!refusal.fields) return null;
  const causes = Object.entries(refusal.fields).map(([field, cause]) => [field, cause[language]]);
  return { fields: Object.fromEntries(causes) };
}

/** Answers any error in the envelope. A fault of ours is logged, and the caller learns only its id. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const language = languageOf(request);
  const fault = { err: error, requestId: request.id, route: request.routeOptions.url };
  let refusal = asRefusal(error);
  if (!refusal && isUnavailable(error)) {
    request.log.warn(fault, 'the database did not answer a call');
    refusal = new Refusal(codes.unavailable, {
      zh: `数据库繁忙或暂时无法连接，请稍后重试（请求编号 ${request.id}）`,
      en: `The database is busy or away; try again shortly (request ${request.id})`,
    });
  }
  if (!refusal) {
    request.log.error(fault, 'a call failed');
    refusal = new Refusal(codes.serverFault, {
      zh: `服务器出错，请稍后重试（请求编号 ${request.id}）`,
      en: `The server failed; try again later (request ${request.id})`,
    });
  }
  const { code, text, waitMs } = refusal;
  if (code === codes.tooManyRequests || code === codes.unavailable) {
    reply.header('retry-after', Math.ceil(waitMs / 1000));
  }
  void reply
    .code(code)
    .send({ code, msg: text[language], data: dataOf(refusal, language) } satisfies Envelope);
}
