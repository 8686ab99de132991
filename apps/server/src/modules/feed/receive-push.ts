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
import type { Services } from '../../platform/services.ts';
import { type MessageEntry, unusedInPush } from '../messages/index.ts';
import { isLive } from './operator-status.ts';
import { createPushHandlers, type PushHandlers, type Sender } from './push-handlers.ts';
import { readInSlices } from './read-in-slices.ts';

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

const subjectsOf = (name: InterfaceName, items: object[]): Subjects =>
  items.map((item) =>
    name === 'notification_stationInfo' && 'code' in item && typeof item.code === 'string'
      ? { stationCode: item.code }
      : item,
  );

/** Gives a function that reads a push, stores it and words its reply, or throws a `FeedRefusal`. */
export function createPushReceiver(services: Services) {
  const live = createPushHandlers(services, { dryRun: false });
  const testing = createPushHandlers(services, { dryRun: true });

  return async <Name extends InterfaceName>(
    { name, plaintext, findings }: OpenedMessage<Name>,
    sender: Sender,
  ): Promise<Receipt> => {
    const isTesting = !isLive(sender.link);
    const handle: PushHandlers[Name] = (isTesting ? testing : live)[name];
    if (!handle) {
      throw new FeedRefusal(ret.badPayload, {
        zh: `${name} 是平台调用运营商的接口，平台不提供`,
        en: `${name} is for the platform to call; the platform does not answer it`,
      });
    }
    const { items, isBatch } =
      name === 'notification_realtime_power_info'
        ? await readInSlices(name, plaintext, findings)
        : readRequest(name, plaintext, findings);
    const { replies, ...handled } = await handle(items, sender);
    return {
      result: 'accepted',
      ...handled,
      ...(isTesting && { result: 'tested', booked: 0, held: 0 }),
      reply: writeReply(name, isBatch ? replies : (replies[0] ?? replies), findings.dialect),
      subjects: subjectsOf(name, items),
      findings: [...findings.list, ...(handled.findings ?? []), ...unusedInPush(name, items)],
    };
  };
}

const firstValue = (field: string) => new RegExp(`"(?:${field})"\\s*:\\s*"?([\\w.:-]{1,64})`, 'i');
const orderNoPattern = firstValue('StartChargeSeq|OrderNo');
const connectorPattern = firstValue('ConnectorID');

/** Reads as much as possible of a refused message, so that it can be viewed and searched for. */
export function readRefusedMessage(signed: Signed): Pick<MessageEntry, 'request' | 'subjects'> {
  try {
    const request = decrypt(signed, new Findings());
    const orderNo = orderNoPattern.exec(request)?.[1];
    return { request, subjects: [{ orderNo, connectorCode: connectorPattern.exec(request)?.[1] }] };
  } catch (error) {
    if (error instanceof FeedRefusal) return {};
    throw error;
  }
}
