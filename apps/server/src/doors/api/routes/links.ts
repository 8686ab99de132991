import {
  approveLinkUrls,
  askToGoLive,
  getLink,
  getOwnLink,
  listLinks,
  rejectLinkUrls,
  revealLinkKeys,
  rotateLinkKeys,
  saveLinkOptions,
  saveLinkUrls,
  saveOutboundKeys,
} from '@evcs/contract/links';
import { findLink, linkListing } from '../../../modules/operators/links.ts';
import { editLinkOptions } from '../../../modules/operators/save-operator.ts';
import { linkSheet } from '../../../modules/operators/sheets.ts';
import { notFound } from '../../../platform/refusal.ts';
import {
  approveUrls,
  changeUrls,
  enterKeys,
  rejectUrls,
  reveal,
  rotate,
} from '../../../workflows/operators/change-link.ts';
import { requestLive } from '../../../workflows/operators/switch-access.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, revealRoute, route } from '../route.ts';

export const linkRoutes = [
  ...listRoutes(listLinks, {
    listing: ({ db, viewer, input }) => linkListing(db, viewer.scope, input),
    sheet: linkSheet,
  }),
  route(getLink, (call) => findLink(call, call.viewer.scope, call.input.id)),
  route(getOwnLink, (call) => {
    const { scope } = call.viewer;
    if (scope.kind !== 'operator') throw notFound();
    return findLink(call, scope, scope.operatorId);
  }),
  editRoute(saveLinkUrls, {
    save: changeUrls,
    read: (call) => findLink(call, call.viewer.scope, call.input.id),
  }),
  command(approveLinkUrls, approveUrls),
  command(rejectLinkUrls, rejectUrls),
  editRoute(saveLinkOptions, {
    save: ({ tx, viewer, input }) => editLinkOptions(tx, viewer.scope, input),
    read: async (call) => {
      const { version, options } = await findLink(call, call.viewer.scope, call.input.id);
      return { version, ...options };
    },
  }),
  command(saveOutboundKeys, enterKeys),
  command(rotateLinkKeys, rotate),
  revealRoute(revealLinkKeys, reveal),
  command(askToGoLive, requestLive),
];
