import type { Generated } from 'kysely';

/** Allowances for one operator's reading of the protocol. */
export interface LinkOptions {
  lowerCaseSignature?: boolean;
  uncheckedReplySignature?: boolean;
  supervisePrefix?: boolean;
  /** Refuse a message whose TimeStamp is further than this from now. */
  freshnessSeconds?: number;
}

export interface OperatorTables {
  operators: {
    id: string;
    name: string;
    type: number | null;
    auditStatus: number;
    accessStatus: number;
    frozen: Generated<boolean>;
    linkMode: number;
    creditCode: string | null;
    contactName: string | null;
    contactPhone: string | null;
    address: string | null;
    accessOnAt: Date | null;
    liveRequestedAt: Date | null;
    baseUrl: string | null;
    tokenUrl: string | null;
    urlsApproved: Generated<boolean>;
    linkOptions: Generated<LinkOptions>;
    version: Generated<number>;
    createdAt: Date;
  };
  operatorKeys: {
    id: Generated<number>;
    operatorId: string;
    direction: 'inbound' | 'outbound';
    sealedKeys: string;
    createdAt: Date;
    expiresAt: Date | null;
  };
}
