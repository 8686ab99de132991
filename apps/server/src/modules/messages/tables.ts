import type { MessageDirection, MessageResult } from '@evcs/domain/messages';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import type { TablePolicies } from '../../platform/db/table-policy.ts';

interface MessageTables {
  messageLog: {
    id: Generated<number>;
    at: Date;
    brief: boolean;
    direction: MessageDirection;
    operatorId: string | null;
    verified: boolean;
    interface: string;
    result: MessageResult;
    ret: number | null;
    cause: Text | null;
    durationMs: number;
    address: string | null;
    orderNo: string | null;
    connectorCode: string | null;
    refs: string[];
    request: string | null;
    reply: string | null;
    findings: { kind: string; field: string; example: string }[] | null;
    sealedBody: string | null;
    replayedAt: Date | null;
  };
  /** Of verified messages only. */
  feedCounters: {
    operatorId: string;
    day: string;
    direction: MessageDirection;
    /** Its standard name, or `unknown`. */
    interface: string;
    /** Messages, whatever came of them. */
    received: number;
    /** Messages that were refused, or failed. */
    refused: number;
    /** Bills that were held, or conflict. */
    held: number;
    booked: number;
    /** A success in the testing state counts. */
    lastSuccessAt: Date | null;
  };
  findingCounters: {
    operatorId: string;
    day: string;
    kind: string;
    field: string;
    /** Empty for the kinds that are counted across interfaces. */
    interface: string;
    count: number;
    example: string;
    lastSeenAt: Date;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends MessageTables {}
}

export const messageTables: TablePolicies<MessageTables> = {
  messageLog: 'unaudited',
  feedCounters: 'unaudited',
  findingCounters: 'unaudited',
};
