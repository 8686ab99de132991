import { encrypt, type Keys, sign } from './crypto.ts';
import { dialects } from './dialects.ts';
import {
  type InterfaceName,
  interfaces,
  type ReplyOf,
  type RequestOf,
  wrappers,
} from './messages/interfaces.ts';
import { timeStampOf } from './reading/times.ts';
import { type FeedRefusal, ret } from './refusal.ts';

export const contentType = 'application/json;charset=utf-8';

/** Defaults for the fields that the standard requires even when they are empty. */
const requestDefaults: Partial<Record<InterfaceName, object>> = {
  query_start_charge: { qrCode: '' },
};
const replyDefaults = { failReason: 0, token: '', lifetimeSeconds: 0 };

/** A request's plaintext. Only a push that is wrapped in a list takes several payloads. */
export function writeRequest<Name extends InterfaceName>(
  name: Name,
  payload: RequestOf<Name> | RequestOf<Name>[],
  dialect = dialects.standard,
): string {
  const write = (one: RequestOf<Name>) =>
    interfaces[name].request.write({ ...requestDefaults[name], ...one }, dialect);
  const written = Array.isArray(payload) ? payload.map(write) : write(payload);
  const wrapper = wrappers[name]?.[0];
  if (wrapper?.endsWith('Infos')) return JSON.stringify({ [wrapper]: [written].flat() });
  return JSON.stringify(wrapper && !dialect.isBare ? { [wrapper]: written } : written);
}

/** A reply's plaintext. Only the reply's own fields are written, so spread the request into it. */
export function writeReply<Name extends InterfaceName>(
  name: Name,
  reply: ReplyOf<Name> | ReplyOf<Name>[],
  dialect = dialects.standard,
): string {
  const status =
    dialect.answersStatus && name.startsWith('notification_') ? { Status: 0 } : undefined;
  const write = (one: ReplyOf<Name>) => {
    const written = interfaces[name].reply.write({ ...replyDefaults, ...one }, dialect);
    return status ? Object.assign({}, status, written) : written;
  };
  return JSON.stringify(Array.isArray(reply) ? reply.map(write) : write(reply));
}

interface Sender {
  operatorId: string;
  keys: Keys;
  at: Date;
  seq: number;
  lowerCaseSig?: boolean;
}

export function sealRequest(plaintext: string, sender: Sender): string {
  const { operatorId: OperatorID, keys } = sender;
  const Data = encrypt(plaintext, keys);
  const TimeStamp = timeStampOf(sender.at);
  const Seq = String(sender.seq).padStart(4, '0');
  const sig = sign(OperatorID + Data + TimeStamp + Seq, keys.sigSecret);
  const Sig = sender.lowerCaseSig ? sig.toLowerCase() : sig;
  return JSON.stringify({ OperatorID, Data, TimeStamp, Seq, Sig });
}

const replyBody = (Ret: number, Msg: string, Data: string, keys: Keys | undefined) =>
  JSON.stringify({ Ret, Msg, Data, Sig: keys ? sign(`${Ret}${Msg}${Data}`, keys.sigSecret) : '' });

export const sealReply = (plaintext: string, keys: Keys): string =>
  replyBody(ret.ok, '', encrypt(plaintext, keys), keys);

/** Builds a refusal's envelope, which is signed when the caller is known. */
export const sealRefusal = (refusal: FeedRefusal, keys?: Keys): string =>
  replyBody(refusal.ret, refusal.message, '', keys);
