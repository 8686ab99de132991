import type { PullKind, PullState } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';

export interface PullTables {
  pulls: {
    operatorId: string;
    kind: PullKind;
    state: PullState;
    attemptedAt: Date | null;
    succeededAt: Date | null;
    storedAsOf: Date | null;
    count: number | null;
    cause: Text | null;
  };
  pulledStationTotals: {
    day: string;
    stationId: number;
    operatorId: string;
    energyWh: number | null;
    pulledAt: Date;
  };
}
