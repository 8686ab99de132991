import type { Audience } from '@evcs/domain/audiences';
import type { Read } from './folder.ts';

const by = (audience: Audience, username: string, paths: string[]): Read[] =>
  paths.map((path) => ({ audience, username, url: `/api${path}` }));

const quarter = 'from=2026-04-01&to=2026-06-30';

/** What a release asks of its sample. */
export const reads = [
  ...by('operations', 'admin', [
    '/operators',
    '/stations',
    '/connectors',
    `/orders?${quarter}`,
    `/stats?by=city&period=month&${quarter}`,
    '/reports/monthly?issue=1',
    '/members/1',
    '/recharges',
    '/wallet-entries?member=1',
    '/subsidy-rules',
    '/subsidies',
    '/users',
    '/profile',
    '/imports',
    '/rectifications/1',
    '/audit-findings',
    '/assessments/1/stations',
    '/appeals',
    '/grant-programmes/1/estimate',
    '/grant-claims',
    '/targets/2026',
    '/reports?issue=2',
    '/api-keys',
  ]),
  ...by('operations', 'clerk', ['/comm/user/getUserInfo', `/orders?${quarter}`]),
  ...by('government', 'official', ['/stations', `/stats?by=county&period=year&${quarter}`]),
  ...by('operator', 'operator', [`/orders?${quarter}`]),
];

/** The fields that are stored facts. Labels and sentences are left out: a later release may reword them. */
export const facts =
  `items total totals trend parts city issued cars scope kind regionCodes permissions
  id key period month operatorId stationId connectorId orderNo cityCode lng lat status username avatar
  plate reference fileName fileBytes startTime endTime orders energyKwh totalAmount refundAmount
  amount balance subsidyBalance budget used awarded withdrawn
  cause dueOn rule score grade indicators points eligibleKwh regionCode metric target actual endsOn`.split(
    /\s+/,
  );
