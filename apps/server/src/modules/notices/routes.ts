import { codes } from '@evcs/contract/envelope';
import {
  clearNotices,
  deleteAnnouncement,
  draftAnnouncement,
  editAnnouncement,
  listAnnouncements,
  listNotices,
  publishAnnouncement,
  withdrawAnnouncement,
} from '@evcs/contract/notices';
import type { Tx } from '../../platform/db/db.ts';
import { readItem } from '../../platform/db/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Caller } from '../../platform/viewer.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { deleteDraft, draft, type Editor, publish, reword, withdraw } from './announcements.ts';
import { announcementListing, announcementSheet } from './find-announcements.ts';
import { clearInbox, readInbox } from './inbox.ts';

function editorOf({ tx, caller, now }: { tx: Tx; caller: Caller; now: () => Date }): Editor {
  if (caller.scope.kind !== 'everything') {
    throw new Refusal(codes.forbidden, {
      zh: '公告面向全部用户，数据范围为“全部”的账号才能修改',
      en: 'Announcements reach everyone, so changing them needs the scope “everything”',
    });
  }
  return { tx, username: caller.username, at: now() };
}

export const noticeRoutes = [
  route(listNotices, readInbox),
  // This is not a command, because tidying one's own list has no place in the audit trail.
  route(clearNotices, (call) => clearInbox(call, call.input.throughId)),

  ...listRoutes(listAnnouncements, {
    listing: ({ db, input }) => announcementListing(db, input),
    sheet: announcementSheet,
  }),
  command(draftAnnouncement, (call) => draft(editorOf(call), call.input)),
  editRoute(editAnnouncement, {
    save: (call) => reword(editorOf(call), call.input),
    read: ({ db, input }) => readItem(db, announcementListing(db), input.id),
  }),
  command(publishAnnouncement, (call) => publish(editorOf(call), call.input)),
  command(withdrawAnnouncement, (call) => withdraw(editorOf(call), call.input)),
  command(deleteAnnouncement, (call) => deleteDraft(editorOf(call), call.input)),
];
