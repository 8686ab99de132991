import type { Keys } from './crypto.ts';
import { decrypt, matchSig, parseBody } from './envelope.ts';
import type { Findings } from './findings.ts';
import { limits } from './limits.ts';
import { type InterfaceName, interfaces, type ReplyOf } from './messages/interfaces.ts';
import { parsePayload, readOne } from './read-request.ts';
import { scalarText } from './reading/json.ts';
import { integer } from './reading/values.ts';
import { badPayload, excerpt } from './refusal.ts';

export interface ReplyEnvelope {
  ret: number;
  msg: string;
  data: string;
  sig: string;
}

/** Only Ret is needed: an error often comes with nothing else. */
export function parseReply(body: string, findings: Findings): ReplyEnvelope {
  const entries = Object.entries(parseBody(body, limits.replyBytes));
  const member = (name: string) => entries.find(([key]) => key.toLowerCase() === name)?.[1];
  const ret = integer.read(member('ret'), 'Ret', findings);
  if (ret === undefined) throw badPayload('应答缺少 Ret', 'The reply has no Ret');
  const textOf = (name: string) => scalarText(member(name)) ?? '';
  return { ret, msg: textOf('msg'), data: textOf('data'), sig: textOf('sig') };
}

/** The plaintext of a reply whose Ret is 0. */
export function openReply(
  reply: ReplyEnvelope,
  keys: Keys,
  findings: Findings,
  { uncheckedReplySig = false } = {},
): string {
  const signed = uncheckedReplySig
    ? { data: reply.data, keys }
    : matchSig(reply, (data) => `${reply.ret}${reply.msg}${data}`, [keys], findings);
  return decrypt(signed, findings);
}

export const readReply = <Name extends InterfaceName>(
  name: Name,
  plaintext: string,
  findings: Findings,
): ReplyOf<Name> => readOne(interfaces[name].reply, parsePayload(plaintext), findings);

const usualTokenSeconds = 7200;

/** TokenAvailableTime should be a duration. Some send the time of expiry, in seconds or in ms. */
export function tokenLifetimeMs(sent: number | undefined, now: Date, findings: Findings): number {
  let ms = (sent ?? 0) * 1000;
  if (sent !== undefined && sent > 1e9) ms = (sent > 1e12 ? sent : ms) - now.getTime();
  const kept = ms > 0 ? Math.min(ms, limits.tokenSeconds * 1000) : usualTokenSeconds * 1000;
  if (kept / 1000 !== sent) {
    findings.note('tokenLifetime', 'TokenAvailableTime', excerpt(`TokenAvailableTime: ${sent}`));
  }
  return kept;
}
