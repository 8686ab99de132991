import type { Generated } from 'kysely';

export interface OperatorTables {
  operators: {
    id: string;
    name: string;
    type: number | null;
    auditStatus: number;
    accessStatus: number;
    frozen: Generated<boolean>;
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
