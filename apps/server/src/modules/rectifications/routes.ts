import * as api from '@evcs/contract/rectifications';
import { noticeStatusLabels } from '@evcs/domain/rectifications';
import { dayOf, toIso } from '@evcs/domain/time';
import { keyOf } from '../../platform/db/conditions.ts';
import { inSnapshot } from '../../platform/db/transact.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { conflict } from '../../platform/refusal.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { setAttachments } from '../attachments/index.ts';
import { draftNotice, editDraft } from './draft.ts';
import { figuresListing, selectFigures } from './figures.ts';
import { draftRectificationsJob, noteDrafting } from './nightly.ts';
import { findNotice, noticeHolder, noticeListing, outcomeOf, readNotice } from './queries.ts';
import { readHistory } from './repair.ts';
import { figuresSheet, noticeSheet } from './sheets.ts';
import { issueMany, takeStep } from './steps.ts';

const steps = [
  ['issue', api.issueRectification],
  ['withdraw', api.withdrawRectification],
  ['acknowledge', api.acknowledgeRectification],
  ['askExtension', api.askExtension],
  ['grantExtension', api.grantExtension],
  ['refuseExtension', api.refuseExtension],
  ['reply', api.replyToRectification],
  ['return', api.returnRectification],
  ['close', api.closeRectification],
] as const;

export const rectificationRoutes = [
  ...listRoutes(api.listRectifications, {
    listing: ({ db, viewer, input, now }) => noticeListing(db, viewer, input, now()),
    sheet: noticeSheet,
  }),
  ...listRoutes(api.listRectificationFigures, {
    listing: figuresListing,
    extras: async (call) => ({ totals: await selectFigures(call).executeTakeFirstOrThrow() }),
    sheet: figuresSheet,
  }),
  route(api.getRectification, ({ db, viewer, input, now }) =>
    inSnapshot(db, (tx) => readNotice(tx, viewer, input.id, now())),
  ),
  route(api.getRectificationHistory, async ({ db, viewer, input, now }) =>
    readHistory(db, await findNotice(db, viewer.scope, input.id, now()), now()),
  ),

  command(api.draftRectification, async (call) => {
    const { tx, caller, input, now } = call;
    const { id, isNew } = await draftNotice(tx, call, {
      ...input,
      stationId: keyOf(input.station),
      connectorIds: input.connectors.map(keyOf),
    });
    const notice = await tx
      .selectFrom('rectifications')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (!isNew) {
      const { zh, en } = noticeStatusLabels[notice.status].label;
      const which = notice.number ? `${notice.number} · ` : '';
      throw conflict({
        zh: `该充电站已有同一事由的未办结通知（${which}${zh}）`,
        en: `The station has an open notice for this cause already (${which}${en})`,
      });
    }
    await setAttachments(tx, caller.accountId, { kind: noticeHolder.kind, id }, input.attachments);
    return outcomeOf(notice, dayOf(now()));
  }),
  editRoute(api.editRectification, {
    save: async (call) => outcomeOf(await editDraft(call.tx, call, call.input), dayOf(call.now())),
    async read({ db, viewer, input, now }) {
      const { version, demand, rules, attachments } = api.getRectification.output.parse(
        await readNotice(db, viewer, input.id, now()),
      );
      return {
        version,
        demand,
        dueDays: rules.dueDays,
        attachments: attachments.map(({ id }) => id),
      };
    },
  }),
  ...steps.map(([step, endpoint]) =>
    command(endpoint, async (call) =>
      outcomeOf(await takeStep(call.tx, call, step, call.input), dayOf(call.now())),
    ),
  ),
  command(api.issueRectifications, (call) => issueMany(call.tx, call, call.input.ids)),

  route(api.getDrafting, async ({ db, now }) => {
    const row = await db.selectFrom('rectificationDrafting').selectAll().executeTakeFirst();
    // A run that failed for good never says that it has finished.
    const givenUpBefore = now().getTime() - draftRectificationsJob.timeoutSeconds * 1000;
    return {
      finishedAt: ifKnown(row?.finishedAt ?? null, toIso),
      isRunning: (row?.askedAt?.getTime() ?? 0) > givenUpBefore,
    };
  }),
  command(api.startDrafting, async ({ tx, jobs, now }) => {
    await noteDrafting(tx, { askedAt: now() });
    await jobs.enqueue(tx, draftRectificationsJob, {});
    return {};
  }),
];
