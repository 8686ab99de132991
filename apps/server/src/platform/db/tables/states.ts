import type { Generated } from 'kysely';

export interface StateTables {
  connectorStates: {
    connectorId: number;
    status: number;
    parkStatus: number | null;
    lockStatus: number | null;
    since: Date;
    reportedAt: Date;
    seenAt: Date;
  };
  connectorStateLog: { id: Generated<number>; connectorId: number; status: number; at: Date };
  statusSpells: { operatorId: string; startedAt: Date; lastSeenAt: Date };
}
