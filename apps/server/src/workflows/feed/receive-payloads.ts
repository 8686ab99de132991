import {
  decrypt,
  FeedRefusal,
  Findings,
  type InterfaceName,
  readRequest,
  ret,
  type Signed,
  writeReply,
} from '@evcs/cec102';
import type { MessageEntry } from '../../modules/feed/message-entry.ts';
import { type Handling, handlers } from './receive-handlers.ts';

/** A message that is authenticated and decrypted. */
export interface OpenedMessage<Name extends InterfaceName = InterfaceName> {
  name: Name;
  plaintext: string;
  findings: Findings;
}

/** The reply's plaintext, and what the log says. */
export type Receipt = { reply: string } & Pick<
  MessageEntry,
  'result' | 'cause' | 'subjects' | 'booked' | 'held' | 'findings'
>;

type Subjects = NonNullable<MessageEntry['subjects']>;

const subjectsOf = (items: object[]): Subjects =>
  items.map((item) =>
    'code' in item && typeof item.code === 'string' ? { stationCode: item.code } : item,
  );

/** Reads a push, stores it and words its reply. It throws a `FeedRefusal` for one that cannot be taken. */
export async function receivePayloads<Name extends InterfaceName>(
  { name, plaintext, findings }: OpenedMessage<Name>,
  handling: Handling,
): Promise<Receipt> {
  const handle = handlers[name];
  if (!handle) {
    throw new FeedRefusal(ret.badPayload, {
      zh: `${name} 是平台调用运营商的接口，平台不提供`,
      en: `${name} is for the platform to call; the platform does not answer it`,
    });
  }
  const { items, isBatch } = readRequest(name, plaintext, findings);
  const { replies, ...handled } = await handle(items, handling);
  return {
    result: 'accepted',
    ...handled,
    ...(handling.isTesting && { result: 'tested', booked: 0, held: 0 }),
    reply: writeReply(name, isBatch ? replies : (replies[0] ?? replies)),
    subjects: subjectsOf(items),
    findings: [...findings.list, ...(handled.findings ?? [])],
  };
}

const firstValue = (field: string) => new RegExp(`"(?:${field})"\\s*:\\s*"?([\\w.:-]{1,64})`, 'i');
const orderNoPattern = firstValue('StartChargeSeq|OrderNo');
const connectorPattern = firstValue('ConnectorID');

/** What can be made out of a refused message, so that it can be seen and searched for. */
export function glanceAt(signed: Signed): Pick<MessageEntry, 'request' | 'subjects'> {
  try {
    const request = decrypt(signed, new Findings());
    const orderNo = orderNoPattern.exec(request)?.[1];
    return { request, subjects: [{ orderNo, connectorCode: connectorPattern.exec(request)?.[1] }] };
  } catch (error) {
    if (error instanceof FeedRefusal) return {};
    throw error;
  }
}
