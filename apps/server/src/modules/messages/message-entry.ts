import type { MessageDirection, MessageResult } from '@evcs/domain/messages';
import type { Text } from '@evcs/domain/text';
import type { QualityFinding } from './finding-kinds.ts';

/** One call, in either direction, and what came of it. */
export interface MessageEntry {
  at: Date;
  direction: MessageDirection;
  /** Null when it names no operator of ours. */
  operatorId: string | null;
  /** The message has no valid signature, so it is not counted against the operator that it names. */
  unverified?: boolean;
  /** It was a trial under another dialect than the link's, so it is logged and not counted. */
  isTrial?: boolean;
  /** The name of its interface. */
  name: string;
  result: MessageResult;
  ret?: number;
  cause?: Text;
  durationMs: number;
  /** The caller's address, or the URL that we called. */
  address?: string;
  /** The orders, stations and connectors in its payloads, by which a search finds it. */
  subjects?: readonly { orderNo?: string; connectorCode?: string; stationCode?: string }[];
  /** The payloads, with personal data masked. */
  request?: string;
  reply?: string;
  findings?: readonly QualityFinding[];
  /** How many of its bills were booked, and how many were held. */
  booked?: number;
  held?: number;
  /** The body as it came, for a replay. */
  sealedBody?: string;
  /** How long its row is kept. The default is days. With `none` it is only counted. */
  keep?: 'days' | 'hours' | 'none';
}

export const hasFailed = ({ result }: Pick<MessageEntry, 'result'>): boolean =>
  result === 'refused' || result === 'failed';
