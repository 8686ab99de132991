import { labels } from '@evcs/contract/labels';
import { type Robot, robotFormats, robotLabels, robotStates } from '@evcs/contract/robots';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface RobotTables {
  robots: Pick<Robot, 'operatorId' | 'format' | 'address' | 'state'> & {
    id: Generated<number>;
    /** A `Webhook` as JSON. */
    sealedWebhook: string;
    lastSentAt: Date | null;
    failure: Text | null;
  };
  robotMessages: { id: Generated<number>; robotId: number; text: string; createdAt: Date };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends RobotTables {}
}

export const robotTables: TablePolicies<RobotTables> = {
  robots: {
    label: robotLabels.robots,
    readWith: 'link:read',
    columns: {
      address: column.plain(robotLabels.address),
      operatorId: column.plain(labels.operator),
      format: column.word(robotLabels.format, robotFormats),
      state: column.word(labels.status, robotStates),
      sealedWebhook: column.secret({ zh: '密钥', en: 'Keys' }),
      lastSentAt: column.plain(robotLabels.lastSentAt),
      failure: column.plain(robotLabels.failure),
      id: column.plain(labels.id),
    },
  },
  robotMessages: 'unaudited',
};
