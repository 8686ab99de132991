import {
  linkMode,
  operatorAccessStatus,
  operatorAuditStatus,
  operatorType,
} from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

/** Allowances for one operator's reading of the protocol. */
export interface LinkOptions {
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

const { id, version, operatorId, createdAt } = commonColumns;

export const operatorTables: TablePolicies<OperatorTables> = {
  operators: {
    label: { zh: '运营商', en: 'Operator' },
    readWith: 'audit:read',
    columns: {
      name: column.plain({ zh: '名称', en: 'Name' }),
      auditStatus: column.code({ zh: '审核状态', en: 'Review status' }, operatorAuditStatus),
      accessStatus: column.code({ zh: '接入状态', en: 'Access status' }, operatorAccessStatus),
      accessOnAt: column.plain({ zh: '开通时间', en: 'Switched on' }),
      liveRequestedAt: column.plain({ zh: '申请正式接入时间', en: 'Asked to go live' }),
      linkMode: column.code({ zh: '接入方式', en: 'Link mode' }, linkMode),
      creditCode: column.plain({ zh: '统一社会信用代码', en: 'Credit code' }),
      contactName: column.plain({ zh: '联系人', en: 'Contact' }),
      contactPhone: column.masked({ zh: '联系电话', en: 'Contact phone' }, maskPhone),
      baseUrl: column.plain({ zh: '接口地址', en: 'Base URL' }),
      tokenUrl: column.plain({ zh: '令牌接口地址', en: 'Token URL' }),
      urlsApproved: column.plain({ zh: '地址已审核', en: 'URLs approved' }),
      linkOptions: column.plain({ zh: '协议选项', en: 'Protocol options' }),
      type: column.code({ zh: '类型', en: 'Type' }, operatorType),
      frozen: column.plain({ zh: '冻结', en: 'Frozen' }),
      address: column.plain({ zh: '地址', en: 'Address' }),
      createdAt,
      id,
      version,
    },
  },
  operatorKeys: {
    label: { zh: '运营商密钥', en: "Operator's keys" },
    readWith: 'audit:read',
    columns: {
      operatorId,
      direction: column.word(
        { zh: '方向', en: 'Direction' },
        {
          inbound: { zh: '运营商调用平台', en: 'The operator calls the platform' },
          outbound: { zh: '平台调用运营商', en: 'The platform calls the operator' },
        },
      ),
      sealedKeys: column.secret({ zh: '密钥', en: 'Keys' }),
      expiresAt: column.plain({ zh: '失效时间', en: 'Expires' }),
      createdAt,
      id,
    },
  },
};
