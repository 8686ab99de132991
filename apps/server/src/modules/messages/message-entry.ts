import type { MessageDirection, MessageResult } from '@evcs/domain/messages';
import type { Text } from '@evcs/domain/text';
import type { QualityFinding } from './finding-kinds.ts';

/** One call, in either direction, and what came of it. */
export interface MessageEntry {
  at: Date;
  direction: MessageDirection;
  /** Null when it names no operator of ours. */
  operatorId: string | null;
  /** No signature vouches for it, so it counts for nothing against the operator that it names. */
  unverified?: boolean;
  /** Its interface. */
  name: string;
  result: MessageResult;
  ret?: number;
  cause?: Text;
  durationMs: number;
  /** The caller's address, or the URL that we called. */
  address?: string;
  /** What its payloads name, by which it is found. */
  subjects?: readonly { orderNo?: string; connectorCode?: string; stationCode?: string }[];
  /** Payloads, masked. */
  request?: string;
  reply?: string;
  findings?: readonly QualityFinding[];
  /** How many of its bills. */
  booked?: number;
  held?: number;
  /** The body as it came, for a replay. */
  sealedBody?: string;
  /** For how long it has a row. The default is days; `none` is counted only. */
  keep?: 'days' | 'hours' | 'none';
}

export const hasFailed = ({ result }: Pick<MessageEntry, 'result'>): boolean =>
  result === 'refused' || result === 'failed';
