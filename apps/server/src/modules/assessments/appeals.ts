import type { Appeal, fileAppeal, listAppeals } from '@evcs/contract/assessments';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { appealStatusLabels, indicatorLabels } from '@evcs/domain/assessments';
import { scoreOf } from '@evcs/domain/scoring';
import { toIso } from '@evcs/domain/time';
import type { InferResult } from 'kysely';
import { updateMany } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';
import { type AttachmentHolder, detailOf, linkTo } from '../../platform/registry.ts';
import { stationRefOf, type Official, type Viewer } from '../../platform/viewer.ts';
import { readAttachments, setAttachments } from '../attachments/index.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { postNotice } from '../notices/index.ts';
import { tellOperator } from '../robots/index.ts';
import { isOpenToAppeal, selectAppealsOf, titleOf } from './assessments.ts';
import { medianFor, scoreColumns } from './compute.ts';
import { assessmentIdOf, idOfScore, requireScore, standingOf } from './scores.ts';
import { lockAssessment, requireStatus } from './steps.ts';

export const appealHolder: AttachmentHolder = {
  kind: 'appeal',
  // A supervisor uploads no evidence, but does upload files of marks.
  attachWith: ['assessment:appeal'],
  canSee: async (db, viewer, id) =>
    viewer.permissions.includes('assessment:read') &&
    (await selectAppealsOf(db, viewer).select('id').where('id', '=', id).execute()).length > 0,
};

/** For the to-do list. */
export const selectWaitingAppeals = (db: Db, viewer: Viewer) =>
  selectAppealsOf(db, viewer).select('id').where('status', '=', 'waiting');

const selectAppeals = (db: Db, viewer: Viewer) =>
  selectAppealsOf(db, viewer)
    .innerJoin('assessments', 'assessments.id', 'appeals.assessmentId')
    .selectAll('appeals')
    .select([
      'period',
      'scope',
      'stationCode',
      'stationName',
      'operatorId',
      'operatorName',
      'cityCode',
      'countyCode',
    ]);
type NamedAppeal = InferResult<ReturnType<typeof selectAppeals>>[number];

const presentAppeal = (row: NamedAppeal, official: Official): Appeal => ({
  id: String(row.id),
  assessment: { id: String(row.assessmentId), name: titleOf(row, official) },
  score: idOfScore(row),
  ...stationRefOf(row, official.viewer.language),
  indicator: row.indicator,
  status: row.status,
  text: row.text,
  filedBy: row.filedBy,
  filedAt: toIso(row.filedAt),
  decidedBy: row.decidedBy,
  decidedAt: ifKnown(row.decidedAt, toIso),
  reason: row.reason,
  percent: row.percent,
  before: row.before,
  after: row.after,
});

export const appealListing = (
  db: Db,
  official: Official,
  filters: Partial<ParsedInputOf<typeof listAppeals>>,
): Listing<NamedAppeal, Appeal, 'filedAt'> => ({
  rows: selectAppeals(db, official.viewer).where(
    allOf(
      inScope('scores', official.viewer.scope, filters),
      contains(['stationName', 'stationCode'], filters.q),
      equals('appeals.status', filters.status),
      filters.assessment ? hasId('appeals.assessmentId', filters.assessment) : undefined,
    ),
  ),
  sorts: { filedAt: 'filedAt' },
  defaultSort: '-filedAt',
  tieBreaker: 'id',
  present: (row) => presentAppeal(row, official),
});

export async function readAppealsOfScore(
  db: Db,
  official: Official,
  assessment: string,
  station: string,
) {
  const rows = await selectAppeals(db, official.viewer)
    .where(hasId('appeals.assessmentId', assessment))
    .where(hasId('appeals.stationId', station))
    .orderBy('appeals.id')
    .execute();
  const attachmentsOf = await readAttachments(
    db,
    appealHolder.kind,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({
    ...presentAppeal(row, official),
    attachments: attachmentsOf(row.id),
  }));
}

export async function appeal(tx: Tx, acting: Acting, input: ParsedInputOf<typeof fileAppeal>) {
  const { indicator, text } = input;
  const assessment = await lockAssessment(tx, acting, assessmentIdOf(input.id));
  const score = await requireScore(tx, acting.viewer, assessment, input.id);
  requireStatus(assessment, 'published');
  const filedAt = acting.now();
  if (!isOpenToAppeal(assessment, filedAt)) {
    throw conflict({
      zh: `申诉期已于 ${assessment.appealUntil} 结束`,
      en: `The time to appeal ended on ${assessment.appealUntil}`,
    });
  }
  // A missing inspection mark may itself be the complaint.
  const disputed = score.indicators.find(({ key }) => key === indicator);
  if (!disputed || (disputed.points === null && indicator !== 'inspection')) {
    throw badField('indicator', {
      zh: '该指标未计入这座充电站的得分',
      en: "That indicator has no part in this station's score",
    });
  }
  const { assessmentId, stationId, operatorId, cityCode, countyCode } = score;
  const filedBy = await displayNameOf(tx, acting);
  const { id } = await tx
    .insertInto('appeals')
    .values({ assessmentId, stationId, indicator, text, filedBy, filedAt })
    .onConflict((row) => row.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() =>
      conflict({
        zh: '这座充电站的该项指标已申诉过',
        en: 'This indicator of this station has been appealed already',
      }),
    );
  await setAttachments(
    tx,
    acting.caller.accountId,
    { kind: appealHolder.kind, id },
    input.attachments,
  );
  const { zh, en } = indicatorLabels[indicator];
  const about = (name: string) => detailOf(score.operatorName, score.stationName, name);
  await postNotice(tx, {
    audience: 'government',
    permission: 'assessment:decide',
    kind: 'supervision',
    operatorId,
    cityCode,
    countyCode,
    title: { zh: '有考核申诉待裁定', en: 'An appeal awaits a decision' },
    body: { zh: about(zh), en: about(en) },
    link: linkTo('score', { id: idOfScore(score) }),
    postedAt: filedAt,
  });
  return { id: String(id) };
}

/** With a `percent` the appeal is upheld, and without one rejected. It answers the station's standing afterwards. */
export async function decideAppeal(
  tx: Tx,
  acting: Acting,
  { id, reason, percent }: { id: string; reason: string; percent?: number },
) {
  const find = () =>
    selectAppeals(tx, acting.viewer)
      .where(hasId('appeals.id', id))
      .executeTakeFirstOrThrow(notFound);
  const assessment = await lockAssessment(tx, acting, String((await find()).assessmentId));
  const found = await find();
  if (found.status !== 'waiting') {
    const { zh, en } = appealStatusLabels[found.status].label;
    throw conflict({ zh: `该申诉已裁定：${zh}`, en: `The appeal has been decided: ${en}` });
  }
  const stored = await requireScore(tx, acting.viewer, assessment, idOfScore(found));
  const { assessmentId, stationId, facts } = stored;
  const before = standingOf(stored.tenths, stored.grade);
  let after = before;
  if (percent !== undefined) {
    const setValues = { ...stored.setValues, [found.indicator]: percent };
    const columns = scoreColumns(
      scoreOf(facts, assessment.rules, medianFor(assessment.medians, facts), setValues),
    );
    await updateMany(
      tx,
      'assessmentScores',
      ['assessmentId', 'stationId'],
      [{ assessmentId, stationId, setValues, ...columns }],
    );
    await tx
      .deleteFrom('assessmentDifferences')
      .where('assessmentId', '=', assessmentId)
      .where('stationId', '=', stationId)
      .execute();
    after = standingOf(columns.tenths, columns.grade);
  }
  if (!after) throw new Error('An appeal was filed against a station without a score');

  const status = percent === undefined ? 'rejected' : 'upheld';
  const decidedBy = await displayNameOf(tx, acting);
  await tx
    .updateTable('appeals')
    .set({ status, reason, percent, before, after, decidedBy, decidedAt: acting.now() })
    .where('id', '=', found.id)
    .execute();
  const [outcome, indicator] = [appealStatusLabels[status].label, indicatorLabels[found.indicator]];
  const about = (name: string) => `${detailOf(found.stationName, name)}\n${reason}`;
  await tellOperator(tx, acting, {
    operatorId: found.operatorId,
    permission: 'assessment:read',
    title: { zh: `考核${outcome.zh}`, en: `Your appeal is decided: ${outcome.en}` },
    body: { zh: about(indicator.zh), en: about(indicator.en) },
    link: linkTo('score', { id: idOfScore(found) }),
  });
  return after;
}
