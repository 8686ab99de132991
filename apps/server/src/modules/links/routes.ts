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
import { checkMessage } from '@evcs/contract/messages';
import { freezeOperator, switchAccess, unfreezeOperator } from '@evcs/contract/operators';
import { notFound } from '../../platform/refusal.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, revealRoute, route } from '../../transports/http/route.ts';
import {
  approveUrls,
  changeOptions,
  changeUrls,
  enterKeys,
  rejectUrls,
  reveal,
  rotate,
} from './change-link.ts';
import { explainPasted } from './explain-pasted.ts';
import { findLink, linkListing } from './queries.ts';
import { linkSheet } from './sheets.ts';
import { requestLive, setAccess, setFrozen } from './switch-access.ts';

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
    save: changeOptions,
    read: async (call) => {
      const { version, options } = await findLink(call, call.viewer.scope, call.input.id);
      return { version, ...options };
    },
  }),
  command(saveOutboundKeys, enterKeys),
  command(rotateLinkKeys, rotate),
  revealRoute(revealLinkKeys, reveal),
  command(askToGoLive, requestLive),
  command(switchAccess, setAccess),
  command(freezeOperator, (call) => setFrozen(call, true)),
  command(unfreezeOperator, (call) => setFrozen(call, false)),
  revealRoute(checkMessage, (call) => explainPasted(call.tx, call, call.input)),
];
