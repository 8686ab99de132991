import { listAssessments, listScores } from '@evcs/contract/assessments';
import { listStations } from '@evcs/contract/assets';
import { listAuditFindings } from '@evcs/contract/audit-findings';
import { listConnectors, listPiles } from '@evcs/contract/equipment';
import { listLinks } from '@evcs/contract/links';
import { listMembers } from '@evcs/contract/members';
import { listOperators } from '@evcs/contract/operators';
import { listOrders } from '@evcs/contract/orders';
import { listRectifications } from '@evcs/contract/rectifications';
import { listSubsidies } from '@evcs/contract/subsidies';
import type { Audience } from '@evcs/domain/audiences';
import { fullPathOf, type Route } from '@evcs/domain/routes';
import { routes as government } from '@evcs/government/routes';
import { routes as operations } from '@evcs/operations/routes';
import { routes as operator } from '@evcs/operator/routes';
import type { Api } from '../api.ts';
import { listAwards } from '@evcs/contract/grant-awards';
import { listClaims } from '@evcs/contract/grant-claims';
import { listProgrammes } from '@evcs/contract/grant-programmes';

/** One route of a console, ready to open. */
export interface Stop {
  view: string;
  /** What follows the `#`. */
  address: string;
  /** Its id names no record, so the server must answer 404. */
  isMissing: boolean;
}

const trees: Record<Audience, Route[]> = { operations, government, operator };

/** The list that gives each detail view its record. */
const lists = {
  assessment: listAssessments,
  assessmentPrint: listAssessments,
  score: listScores,
  programme: listProgrammes,
  programmePrint: listProgrammes,
  claim: listClaims,
  award: listAwards,
  auditFinding: listAuditFindings,
  station: listStations,
  pile: listPiles,
  connector: listConnectors,
  order: listOrders,
  operator: listOperators,
  operatorEdit: listOperators,
  link: listLinks,
  member: listMembers,
  subsidy: listSubsidies,
  rectification: listRectifications,
  rectificationPrint: listRectifications,
};

const hasList = (view: string): view is keyof typeof lists => view in lists;
const missingId = '999999';

function flatten(routes: readonly Route[], parent = ''): Route[] {
  return routes.flatMap((route) => {
    const path = fullPathOf(parent, route.path);
    return [{ ...route, path }, ...flatten(route.children ?? [], path)];
  });
}

/** Every route that shows a page. A detail opens the first record of its list, if there is one. */
export async function stopsOf(audience: Audience, api: Api): Promise<Stop[]> {
  const stops: Stop[] = [];
  for (const { path, component: view, meta } of flatten(trees[audience])) {
    if (!view || view === 'Layout') continue;
    if (!meta?.dynamicNewTab) {
      stops.push({ view, address: path, isMissing: false });
      continue;
    }
    if (!hasList(view)) throw new Error(`Name the list of the detail view ${view} in stops.ts.`);
    const [record] = (await api(lists[view], { pageSize: 1 })).items;
    const query = new URLSearchParams({ id: record?.id ?? missingId });
    stops.push({ view, address: `${path}?${query.toString()}`, isMissing: !record });
  }
  return stops;
}
