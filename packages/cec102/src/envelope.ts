import { isUtf8 } from 'node:buffer';
import { hourMs } from '@evcs/domain/time';
import { blockBytes, decipher, isSameSig, type Keys, sign, unpad } from './crypto.ts';
import type { Findings } from './findings.ts';
import { limits } from './limits.ts';
import { needed, record } from './reading/codec.ts';
import { isObject, parseJson, quote } from './reading/json.ts';
import { parseTime } from './reading/times.ts';
import { id, verbatim } from './reading/values.ts';
import { badPayload, FeedRefusal, ret } from './refusal.ts';

/** Each field is the text that was sent, since that is what was signed. */
export interface Envelope {
  operatorId: string;
  data: string;
  timeStamp: string;
  seq: string;
  sig: string;
}

/** Data whose Sig has passed. */
export interface Signed<KeySet extends Keys = Keys> {
  data: string;
  /** The key set that matched the signature. The reply must use the same set. */
  keys: KeySet;
}

const fields = record({
  operatorId: needed('OperatorID', id),
  data: needed('Data', verbatim),
  timeStamp: needed('TimeStamp', verbatim),
  seq: needed('Seq', verbatim),
  sig: needed('Sig', verbatim),
});

const badEnvelope = (zh: string, en: string) => new FeedRefusal(ret.badEnvelope, { zh, en });

export function parseBody(body: string, maxBytes: number): Record<string, unknown> {
  if (Buffer.byteLength(body) > maxBytes) {
    throw badEnvelope(`报文超过 ${maxBytes} 字节`, `The body is over ${maxBytes} bytes`);
  }
  const json = parseJson(body, ret.badEnvelope, { zh: '报文', en: 'The body' });
  if (!isObject(json)) throw badEnvelope('报文不是 JSON 对象', 'The body is not a JSON object');
  return json;
}

export function parseEnvelope(
  body: string,
  findings: Findings,
  maxBytes: number = limits.bodyBytes,
): Envelope {
  let envelope;
  try {
    envelope = fields.read(parseBody(body, maxBytes), 'body', findings);
  } catch (error) {
    throw error instanceof FeedRefusal ? new FeedRefusal(ret.badEnvelope, error.text) : error;
  }
  if (!envelope) throw badEnvelope('报文无法读取', 'The body cannot be read');
  const { operatorId, timeStamp, seq } = envelope;
  if (!/^\d{14}$/.test(timeStamp)) {
    findings.note('timeStampFormat', 'TimeStamp', quote('TimeStamp', timeStamp));
  }
  if (!/^\d{4}$/.test(seq)) findings.note('envelopeLength', 'Seq', quote('Seq', seq));
  if (operatorId.length !== 9) {
    findings.note('envelopeLength', 'OperatorID', quote('OperatorID', operatorId));
  }
  return envelope;
}

/** Tries Data as it was received, then without its line breaks. */
export function matchSig<KeySet extends Keys>(
  { data, sig }: { data: string; sig: string },
  signedText: (data: string) => string,
  keySets: readonly KeySet[],
  findings: Findings,
): Signed<KeySet> {
  const stripped = data.replaceAll(/\s/g, '');
  const forms = stripped === data ? [data] : [data, stripped];
  const keys = keySets.find(({ sigSecret }) =>
    forms.some((form) => isSameSig(sig, sign(signedText(form), sigSecret))),
  );
  if (!keys) {
    throw new FeedRefusal(ret.badSignature, {
      zh: '签名错误：请检查 SigSecret 和字段的拼接顺序',
      en: 'Sig does not match: check SigSecret and the order of the signed fields',
    });
  }
  if (sig !== sig.toUpperCase()) findings.note('lowerCaseSig', 'Sig', quote('Sig', sig));
  if (stripped !== data) findings.note('base64Lines', 'Data', JSON.stringify(data.slice(0, 90)));
  return { data: stripped, keys };
}

/** During a rotation, pass both the new set and the old. */
export function checkSignature<KeySet extends Keys>(
  envelope: Envelope,
  keySets: readonly KeySet[],
  findings: Findings,
): Signed<KeySet> {
  const { operatorId, timeStamp, seq } = envelope;
  return matchSig(envelope, (data) => operatorId + data + timeStamp + seq, keySets, findings);
}

/**
 * Checks a request's age, for operators that ask for the check. TimeStamp may be Shanghai time, UTC
 * or an epoch.
 */
export function checkFreshness({ timeStamp }: Envelope, now: Date, windowMs: number): void {
  const age = now.getTime() - (parseTime(timeStamp)?.getTime() ?? NaN);
  const ages = timeStamp.length === 14 ? [age, age - 8 * hourMs] : [age];
  if (ages.some((ms) => Math.abs(ms) <= windowMs)) return;
  const seconds = windowMs / 1000;
  throw badEnvelope(
    `TimeStamp 与当前时间相差超过 ${seconds} 秒`,
    `TimeStamp is more than ${seconds} s from now`,
  );
}

/** When the sender's clock says that a request was sent. A TimeStamp in UTC is not a wrong clock. */
export function sentAt({ timeStamp }: Envelope, now: Date): Date | undefined {
  const time = parseTime(timeStamp);
  const isUtc =
    time &&
    timeStamp.length === 14 &&
    Math.abs(now.getTime() - time.getTime() - 8 * hourMs) < hourMs;
  return isUtc ? new Date(time.getTime() + 8 * hourMs) : time;
}

export function decrypt({ data, keys }: Signed, findings: Findings): string {
  const blocks = Buffer.from(data, 'base64');
  if (blocks.length === 0 || blocks.length % blockBytes !== 0) {
    throw badPayload('Data 不是 AES 密文的 Base64 编码', 'Data is not Base64 of whole AES blocks');
  }
  const { bytes, isPkcs7 } = unpad(decipher(blocks, keys.dataSecret, keys.dataSecretIv));
  if (!isUtf8(bytes)) {
    throw badPayload(
      'Data 解密后不是 UTF-8 文本：请检查 DataSecret、DataSecretIV 和字符编码',
      'Data does not decrypt to UTF-8: check DataSecret, DataSecretIV and the encoding',
    );
  }
  if (!isPkcs7) findings.note('zeroPadding', 'Data', `Data: "…${data.slice(-24)}"`);
  return bytes.toString();
}

/** The token in an Authorization header. `Bearer` alone and `Bearer null` hold none. */
export function readBearer(header: string | undefined): string | undefined {
  const token = /^Bearer\s+(\S+)\s*$/i.exec(header ?? '')?.[1];
  return token === 'null' || token === 'undefined' ? undefined : token;
}
