import { awardLabels } from '@evcs/contract/grant-awards';
import { claimLabels } from '@evcs/contract/grant-claims';
import { programmeLabels as names } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import type { Award, EnergyFacts } from '@evcs/domain/awards';
import {
  type ClaimStatus,
  claimStatusLabels,
  type GradeFactors,
  type GrantDoubt,
  type GrantEvent,
  type GrantKind,
  grantKindLabels,
  type PileCause,
  type ProgrammeStatus,
  programmeStatusLabels,
} from '@evcs/domain/grants';
import type { Scope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

/** Both days are included. */
export interface Days {
  from: string;
  to: string;
}

/** These and a pile's facts are stored, so a field that is added later must be optional. */
export interface AwardFacts extends EnergyFacts {
  days: Days[];
  /** Those of its days that another approved programme has paid. */
  paidDays: Days[];
  serviceDays: number;
  orders: number;
  openFindings: number;
  isPowerRaised: boolean;
  cameLate: boolean;
}

export interface PileFacts {
  code: string;
  serialNumber: string | null;
  isDc: boolean | null;
  ratedW: number | null;
  inServiceOn: string;
  isStated: boolean;
  isGranted: boolean;
  cameLate: boolean;
  hasTwin: boolean;
  isReplacement: boolean;
  isInService: boolean;
  isPowerRaised: boolean;
}

/** A station, as a computation reads it from the register and the orders. */
export interface GrantStation extends Placed {
  stationId: number;
  stationCode: string;
  stationName: string;
  operatorName: string;
  owner: string | null;
  ownerName: string | null;
  facts: AwardFacts;
}

export interface StationPile {
  pileId: number;
  stationId: number;
  facts: PileFacts;
}

export interface Transfer {
  reference: string;
  paidOn: string;
  recordedBy: string;
  recordedAt: Date;
}

interface Own {
  id: Generated<number>;
  programmeId: number;
}

interface GrantTables {
  grantProgrammes: {
    id: Generated<number>;
    version: Generated<number>;
    name: string;
    kind: GrantKind;
    status: Generated<ProgrammeStatus>;
    firstDay: string;
    lastDay: string;
    scope: Scope;
    stationTypes: number[];
    budgetFen: number;
    rate: number;
    acRate: number;
    capHours: number;
    assessmentId: number | null;
    assessmentName: Text | null;
    factors: GradeFactors;
    provincePercent: number;
    publicityDays: number;
    meterPercent: number;
    recoveryYears: number;
    recoveryPercent: number;
    claimsFrom: string | null;
    claimsUntil: string | null;
    closedAt: Date | null;
    publicityUntil: string | null;
    approvedAt: Date | null;
    turn: Generated<number>;
    progress: number | null;
    hasFailed: Generated<boolean>;
    computedAt: Date | null;
  };
  grantClaims: Own & {
    version: Generated<number>;
    operatorId: string;
    operatorName: string;
    cityCode: string | null;
    status: Generated<ClaimStatus>;
    stationIds: Generated<number[]>;
    submittedAt: Date | null;
  };
  grantPayees: Own & {
    claimId: number;
    owner: string;
    name: string;
    bank: string;
    maskedNumber: string;
    sealedNumber: string;
  };
  grantAwards: GrantStation &
    Omit<Award, 'pileFen'> & { programmeId: number; claimId: number | null; doubts: GrantDoubt[] };
  grantPiles: StationPile & {
    programmeId: number;
    amountFen: number;
    cause: PileCause | null;
    doubts: GrantDoubt[];
  };
  grantLines: Own & {
    stationId: number;
    isLeftOut: Generated<boolean>;
    meterWh: number | null;
    struckReason: string | null;
  };
  grantPileDecisions: Own & { pileId: number; confirmedOn: string | null };
  grantedDays: { programmeId: number; stationId: number; since: string; until: string };
  grantedPiles: { programmeId: number; pileId: number };
  grantedOrders: { programmeId: number; stationId: number; month: string };
  grantPayments: Own & Transfer & { stationId: number };
  grantRecoveries: Transfer & {
    id: Generated<number>;
    pileId: number;
    amountFen: number;
    leftOn: string;
  };
  grantLog: Own & {
    claimId: number | null;
    stationId: number | null;
    at: Date;
    event: GrantEvent;
    accountId: number | null;
    actor: string | null;
    subject: string | null;
    reason: string | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends GrantTables {}
}

const readWith = 'grant:read';
const id = column.plain(labels.id);
const own = { programmeId: column.reference(names.programme, 'grant_programmes'), id };
const stationId = column.reference(labels.station, 'stations');
const pileId = column.reference(labels.pileId, 'piles', { name: 'code' });
const inRateUnits = ({ zh, en }: Text) =>
  column.plain({ zh: `${zh}（万分之一元）`, en: `${en} (1/10,000 yuan)` });
const transfer = {
  reference: column.plain(awardLabels.reference),
  paidOn: column.plain(awardLabels.paidOn),
  recordedBy: column.plain(labels.recordedBy),
  recordedAt: column.plain(awardLabels.recordedAt),
};

export const grantTables: TablePolicies<GrantTables> = {
  grantProgrammes: {
    label: names.programme,
    readWith,
    columns: {
      name: column.plain(labels.name),
      kind: column.word(names.kind, grantKindLabels),
      status: column.word(labels.status, programmeStatusLabels),
      firstDay: column.plain(names.from),
      lastDay: column.plain(names.to),
      scope: column.scope(names.regions),
      stationTypes: column.plain(names.stationTypes),
      budgetFen: column.fen(labels.budget),
      rate: inRateUnits(names.rate),
      acRate: inRateUnits(names.acRate),
      capHours: column.plain(names.capHours, 'h'),
      assessmentName: column.plain(names.assessment),
      assessmentId: column.plain({ zh: '考核编号', en: "Assessment's id" }),
      factors: column.plain(names.factors, '%'),
      provincePercent: column.plain(names.provincePercent, '%'),
      publicityDays: column.plain(names.publicityDays, 'days'),
      meterPercent: column.plain(names.meterPercent, '%'),
      recoveryYears: column.plain(names.recoveryYears, 'years'),
      recoveryPercent: column.plain(names.recoveryPercent, '%'),
      claimsFrom: column.plain(names.claimsFrom),
      claimsUntil: column.plain(names.claimsUntil),
      closedAt: column.plain({ zh: '提前截止时间', en: 'Closed early' }),
      publicityUntil: column.plain(names.publicityUntil),
      approvedAt: column.plain(names.approvedAt),
      computedAt: column.plain(names.computedAt),
      progress: column.plain({ zh: '计算进度', en: 'Progress' }),
      hasFailed: column.plain({ zh: '计算失败', en: 'The computation failed' }),
      turn: column.plain({ zh: '计算次数', en: 'Times computed' }),
      id,
      version: column.plain(labels.version),
    },
  },
  grantClaims: {
    label: claimLabels.claim,
    readWith,
    columns: {
      operatorName: column.plain(labels.operator),
      operatorId: column.plain(labels.operatorId),
      cityCode: column.region(labels.city),
      status: column.word(labels.status, claimStatusLabels),
      submittedAt: column.plain(claimLabels.submittedAt),
      stationIds: column.plain({ zh: '申报的充电站编号', en: 'Ids of the stations claimed' }),
      ...own,
      version: column.plain(labels.version),
    },
  },
  grantPayees: {
    label: claimLabels.payee,
    readWith: 'grant:pay',
    columns: {
      name: column.plain(claimLabels.accountName),
      bank: column.plain(claimLabels.bank),
      maskedNumber: column.plain(claimLabels.accountNumber),
      sealedNumber: column.secret({ zh: '完整银行账号', en: 'Whole account number' }),
      owner: column.plain(labels.owner),
      claimId: column.reference(labels.operator, 'grant_claims', { name: 'operator_name' }),
      ...own,
    },
  },
  grantLines: {
    label: { zh: '申报的充电站', en: 'Claimed station' },
    readWith,
    columns: {
      stationId,
      isLeftOut: column.plain({ zh: '不申报', en: 'Left out' }),
      meterWh: column.plain(awardLabels.meter, 'Wh'),
      struckReason: column.plain({ zh: '剔除原因', en: 'Why it is struck out' }),
      ...own,
    },
  },
  grantPileDecisions: {
    label: { zh: '充电桩认定', en: 'Decision on a pile' },
    readWith,
    columns: { pileId, confirmedOn: column.plain(awardLabels.inServiceOn), ...own },
  },
  grantPayments: {
    label: awardLabels.payments,
    readWith,
    columns: { stationId, ...transfer, ...own },
  },
  grantRecoveries: {
    label: awardLabels.recoveries,
    readWith,
    columns: {
      pileId,
      amountFen: column.fen(awardLabels.due),
      leftOn: column.plain(awardLabels.leftOn),
      ...transfer,
      id,
    },
  },
  grantAwards: 'unaudited',
  grantPiles: 'unaudited',
  grantedDays: 'unaudited',
  grantedPiles: 'unaudited',
  grantedOrders: 'unaudited',
  grantLog: 'unaudited',
};
