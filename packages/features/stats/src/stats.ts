import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getAnalysis } from '@evcs/contract/stats';
import { changeQuery, type Query } from '@evcs/ui';
import { msg } from '@lingui/core/macro';

export type Stats = OutputOf<typeof getAnalysis>;
export type Grouping = ParsedInputOf<typeof getAnalysis>['by'];

export const groupings = {
  city: { key: 'cityCode', label: msg`City`, ranking: msg`City ranking` },
  county: { key: 'countyCode', label: msg`County`, ranking: msg`County ranking` },
  operator: { key: 'operatorId', label: msg`Operator`, ranking: msg`Operator ranking` },
} as const;

/** The filter that picks out one group. There is none for orders of unknown place. */
export const groupQuery = (by: Grouping, key: string): Query | undefined =>
  key === 'unknown' ? undefined : { [groupings[by].key]: key };

/** The order list's query for the same orders. */
export const orderQuery = ({ by: _by, ...shared }: Query): Query => shared;

/** Only the city, county and operator of a query. */
export const whereOf = ({ cityCode, countyCode, operatorId }: Query): Query =>
  changeQuery({}, { cityCode, countyCode, operatorId });
