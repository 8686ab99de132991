import type { DialectName } from '@evcs/cec102';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import {
  linkMode,
  operatorAccessStatus,
  operatorAuditStatus,
  operatorType,
} from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

/** Allowances for one operator's reading of the protocol. */
export interface LinkOptions {
  dialect?: DialectName;
  lowerCaseSignature?: boolean;
  uncheckedReplySignature?: boolean;
  supervisePrefix?: boolean;
  /** Refuse a message whose TimeStamp is further than this from now. */
  freshnessSeconds?: number;
}

interface OperatorTables {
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

declare module '../../platform/db/tables.ts' {
  interface Tables extends OperatorTables {}
}

export const operatorTables: TablePolicies<OperatorTables> = {
  operators: {
    label: labels.operator,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      auditStatus: column.code(operatorLabels.reviewStatus, operatorAuditStatus),
      accessStatus: column.code(operatorLabels.accessStatus, operatorAccessStatus),
      accessOnAt: column.plain(operatorLabels.liveSince),
      liveRequestedAt: column.plain({ zh: '申请正式接入时间', en: 'Asked to go live' }),
      linkMode: column.code(operatorLabels.linkMode, linkMode),
      creditCode: column.plain(operatorLabels.creditCode),
      contactName: column.plain(operatorLabels.contact),
      contactPhone: column.masked(operatorLabels.contactPhone, maskPhone),
      baseUrl: column.plain(operatorLabels.baseUrl),
      tokenUrl: column.plain({ zh: '令牌接口地址', en: 'Token URL' }),
      urlsApproved: column.plain({ zh: '地址已审核', en: 'URLs approved' }),
      linkOptions: column.plain({ zh: '协议选项', en: 'Protocol options' }),
      type: column.code(labels.type, operatorType),
      frozen: column.plain(labels.frozen),
      address: column.plain(labels.address),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  operatorKeys: {
    label: { zh: '运营商密钥', en: "Operator's keys" },
    readWith: 'audit:read',
    columns: {
      operatorId: column.plain(labels.operator),
      direction: column.word(labels.direction, {
        inbound: { zh: '运营商调用平台', en: 'The operator calls the platform' },
        outbound: { zh: '平台调用运营商', en: 'The platform calls the operator' },
      }),
      sealedKeys: column.secret({ zh: '密钥', en: 'Keys' }),
      expiresAt: column.plain({ zh: '失效时间', en: 'Expires' }),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
    },
  },
};
