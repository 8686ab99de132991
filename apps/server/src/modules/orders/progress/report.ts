import type { Mishap } from '@evcs/cec102';

interface Report {
  orderNo: string;
  /** A `chargeProgress` code. */
  stage?: number;
  mishap?: Mishap;
  connectorCode?: string;
}

export interface StartReport extends Report {
  kind: 'start';
  startedAt?: Date;
  /** False when the operator refused to start. */
  ok?: boolean;
}

export interface ProgressReport extends Report {
  kind: 'progress';
  stationCode?: string;
  pileCode?: string;
  startedAt?: Date;
  sampledAt?: Date;
  energyWh?: number;
  electricityFen?: number;
  serviceFen?: number;
  totalFen?: number;
  soc?: number;
  voltageA?: number;
  voltageB?: number;
  voltageC?: number;
  currentA?: number;
  currentB?: number;
  currentC?: number;
}

export interface StopReport extends Report {
  kind: 'stop';
  ok?: boolean;
  failReason?: number;
  /** The answer to our own request, which the operator's result is still to confirm. */
  isReply?: boolean;
}

/** What an operator says of a charge before its bill: the protocol's request, and its `kind`. */
export type OrderReport = StartReport | ProgressReport | StopReport;
