import type { Alarm } from '@evcs/contract/alarms';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';

export interface AlarmTables {
  alarms: {
    id: Generated<number>;
    operatorId: string;
    kind: number;
    cause: Text;
    raisedAt: Date;
    endedAt: Date | null;
    status: Generated<number>;
    handledAt: Date | null;
    handledBy: string | null;
    note: string | null;
    webhook: Alarm['webhook'];
    webhookFailure: Text | null;
  };
}
