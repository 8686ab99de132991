import { encrypt, type Keys, sign } from './crypto.ts';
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

/** A request's plaintext. */
export function writeRequest<Name extends InterfaceName>(
  name: Name,
  payload: RequestOf<Name>,
): string {
  const written = interfaces[name].request.write({ ...requestDefaults[name], ...payload });
  const wrapper = wrappers[name]?.[0];
  return JSON.stringify(wrapper ? { [wrapper]: written } : written);
}

/** A reply's plaintext. Only the reply's own fields are written, so spread the request into it. */
export function writeReply<Name extends InterfaceName>(
  name: Name,
  reply: ReplyOf<Name> | ReplyOf<Name>[],
): string {
  const write = (one: ReplyOf<Name>) => interfaces[name].reply.write({ ...replyDefaults, ...one });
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
