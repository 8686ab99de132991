import { labels } from '@evcs/contract/labels';
import {
  approveRobot,
  listRobots,
  removeRobot,
  type Robot,
  robotFormats,
  robotLabels,
  robotStates,
  setRobot,
} from '@evcs/contract/robots';
import type { Scope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { allOf, equals, hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { sheetOf } from '../../platform/export/sheet.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';
import type { Webhook } from '../../platform/webhook.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command } from '../../transports/http/route.ts';
import { postNotice } from '../notices/index.ts';
import { lockOperatorForEdit, operatorInScope, withMessage } from '../operators/index.ts';
import { tellRobot } from './tell-robot.ts';

const selectRobots = (db: Db, scope: Scope) =>
  db
    .selectFrom('robots')
    .innerJoin('operators', 'operators.id', 'robots.operatorId')
    .select([
      'robots.id',
      'operatorId',
      'name as operatorName',
      'format',
      'robots.address',
      'state',
      'lastSentAt',
      'failure',
    ])
    .where(operatorInScope(scope));

async function lockRobot(tx: Tx, scope: Scope, id: string) {
  const find = () =>
    selectRobots(tx, scope).where(hasId('robots.id', id)).executeTakeFirstOrThrow(notFound);
  await lockOperatorForEdit(tx, scope, { id: (await find()).operatorId });
  return find();
}

const notify = (
  tx: Tx,
  audience: 'operator' | 'operations',
  operatorId: string,
  title: Text,
  body: Text,
  postedAt: Date,
) =>
  postNotice(tx, {
    audience,
    permission: audience === 'operator' ? 'link:read' : 'link:approve',
    kind: 'application',
    operatorId,
    title,
    body,
    link: { target: 'robotList', query: {} },
    postedAt,
  });

/** The greeting shows at once whether the address and the secret work. */
const greeting = '机器人已启用。今后的整改通知将同时推送到本群。';

export const robotRoutes = [
  ...listRoutes(listRobots, {
    listing: ({ db, viewer, input }) => ({
      rows: selectRobots(db, viewer.scope).where(
        allOf(equals('operatorId', input.operatorId), equals('state', input.state)),
      ),
      sorts: { operatorId: 'operatorId' },
      defaultSort: 'operatorId',
      tieBreaker: 'id',
      present: (row: Awaited<ReturnType<typeof lockRobot>>): Robot => ({
        ...row,
        id: String(row.id),
        lastSentAt: ifKnown(row.lastSentAt, toIso),
        failure: row.failure?.[viewer.language] ?? null,
      }),
    }),
    sheet: sheetOf<Robot>(robotLabels.robots, (column) => [
      column.text(labels.operatorId, (row) => row.operatorId),
      column.text(labels.operator, (row) => row.operatorName),
      column.text(robotLabels.format, (row, language) => robotFormats[row.format][language]),
      column.text(robotLabels.address, (row) => row.address),
      column.text(labels.status, (row, language) => robotStates[row.state][language]),
      column.time(robotLabels.lastSentAt, (row) => row.lastSentAt),
      column.text(robotLabels.failure, (row) => row.failure),
    ]),
  }),

  command(setRobot, async (call) => {
    const { tx, viewer, vault, input } = call;
    const { scope, permissions } = viewer;
    const operatorId =
      input.operatorId ?? (scope.kind === 'operator' ? scope.operatorId : undefined);
    if (!operatorId) throw badField('operatorId', { zh: '请选择运营商', en: 'Choose an operator' });
    const { name } = await lockOperatorForEdit(tx, scope, { id: operatorId });
    // The URL is normalised, so that staff approve the host that is really called.
    const { href, origin, pathname } = new URL(input.url);
    const webhook: Webhook = { url: href, format: input.format, secret: input.secret };
    const address = origin + pathname;
    const state = permissions.includes('link:approve') ? 'approved' : 'pending';
    const earlier = await tx
      .deleteFrom('robots')
      .where('operatorId', '=', operatorId)
      .returning('state')
      .executeTakeFirst();
    const { id } = await tx
      .insertInto('robots')
      .values({
        operatorId,
        format: input.format,
        address,
        state,
        sealedWebhook: vault.seal(JSON.stringify(webhook)),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await tellRobot(tx, call, operatorId, greeting);
    if (state === 'pending' && earlier?.state !== 'pending') {
      const title = {
        zh: `${name}的通知机器人待审核`,
        en: `The robot of ${name} waits for approval`,
      };
      await notify(tx, 'operations', operatorId, title, { zh: address, en: address }, call.now());
    }
    return { id: String(id), state } as const;
  }),

  command(approveRobot, async (call) => {
    const { tx, viewer, input } = call;
    const { id, operatorId, address, state } = await lockRobot(tx, viewer.scope, input.id);
    if (state === 'approved')
      throw conflict({ zh: '该机器人已启用', en: 'That robot is already in use' });
    await tx.updateTable('robots').set({ state: 'approved' }).where('id', '=', id).execute();
    await tellRobot(tx, call, operatorId, greeting);
    const title = { zh: '通知机器人已通过审核', en: 'Your robot was approved' };
    await notify(tx, 'operator', operatorId, title, { zh: address, en: address }, call.now());
    return {};
  }),

  command(removeRobot, async ({ tx, viewer, input, now }) => {
    const { id, operatorId, address } = await lockRobot(tx, viewer.scope, input.id);
    await tx.deleteFrom('robots').where('id', '=', id).execute();
    const title = { zh: '通知机器人已移除', en: 'Your robot was removed' };
    await notify(
      tx,
      'operator',
      operatorId,
      title,
      withMessage({ zh: address, en: address }, input.reason),
      now(),
    );
    return {};
  }),
];
