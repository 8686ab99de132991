import { assessmentLabels, type InspectionMark, type listMarks } from '@evcs/contract/assessments';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { dayOf, periodDays, toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { applyChanges, inserting, isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { stationRefOf, type Viewer } from '../../platform/viewer.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { measured, shortTable, stationColumns, stationFinder } from '../imports/index.ts';
import { detailOf } from '../../platform/registry.ts';

const selectMarks = (db: Db, { scope }: Viewer) =>
  db
    .selectFrom('inspectionMarks')
    .innerJoin('stations', 'stations.id', 'stationId')
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .selectAll('inspectionMarks')
    .select([
      'stations.code as stationCode',
      'stations.name as stationName',
      'operators.name as operatorName',
      'operatorId',
      'cityCode',
      'countyCode',
    ])
    .where(inScope('stations', scope));

export const markListing = (
  db: Db,
  viewer: Viewer,
  filters: ParsedInputOf<typeof listMarks>,
): Listing<
  InferResult<ReturnType<typeof selectMarks>>[number],
  InspectionMark,
  'period' | 'mark' | 'markedAt'
> => ({
  rows: selectMarks(db, viewer).where(
    allOf(
      inScope('stations', viewer.scope, filters),
      contains(['stations.name', 'stations.code'], filters.q),
      equals('period', filters.period),
    ),
  ),
  sorts: { period: 'period', mark: 'hundredths', markedAt: 'markedAt' },
  defaultSort: '-markedAt',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    period: row.period,
    ...stationRefOf(row, viewer.language),
    mark: row.hundredths / 100,
    markedBy: row.markedBy,
    markedAt: toIso(row.markedAt),
  }),
});

/** A trial that these marks belong in cannot be published until it is computed again. */
async function outdateTrials(tx: Tx, period: string, stationIds: number[]): Promise<void> {
  if (stationIds.length === 0) return;
  await tx
    .updateTable('assessments')
    .set({ marksChanged: true })
    .where('period', 'in', [period, period.slice(0, 4)])
    .where(
      sql<boolean>`(status = 'computing' or (status = 'trial' and exists (
        select from assessment_scores where assessment_id = assessments.id and ${isAnyOf('stationId', stationIds)})))`,
    )
    .execute();
}

interface Mark {
  stationId: number;
  hundredths: number;
}

export async function storeMarks(
  tx: Tx,
  acting: Acting,
  period: string,
  marks: Mark[],
): Promise<void> {
  const markedAt = acting.now();
  if (periodDays(period).from > dayOf(markedAt))
    throw badField('period', { zh: '该考核期尚未开始', en: 'That period has not begun' });
  const stored = await tx
    .selectFrom('inspectionMarks')
    .select(['stationId', 'hundredths'])
    .where('period', '=', period)
    .where(
      isAnyOf(
        'stationId',
        marks.map(({ stationId }) => stationId),
      ),
    )
    .execute();
  const earlier = new Map(stored.map(({ stationId, hundredths }) => [stationId, hundredths]));
  const markedBy = await displayNameOf(tx, acting);
  const changed = marks
    .filter(({ stationId, hundredths }) => earlier.get(stationId) !== hundredths)
    .map(({ stationId, hundredths }) => ({ period, stationId, hundredths, markedBy, markedAt }));
  await applyChanges(
    tx,
    inserting(
      'inspectionMarks',
      changed,
      sql`on conflict (period, station_id) do update
        set hundredths = excluded.hundredths, marked_by = excluded.marked_by, marked_at = excluded.marked_at`,
    ),
  );
  await outdateTrials(
    tx,
    period,
    changed.map(({ stationId }) => stationId),
  );
}

export async function typeMark(
  tx: Tx,
  acting: Acting,
  { period, station, mark }: { period: string; station: string; mark: number },
) {
  const { id } = await tx
    .selectFrom('stations')
    .select('id')
    .where(hasId('id', station))
    .where(inScope('stations', acting.viewer.scope))
    .executeTakeFirstOrThrow(() =>
      badField('station', {
        zh: '您的范围内没有这座充电站',
        en: 'There is no such station in your scope',
      }),
    );
  await storeMarks(tx, acting, period, [{ stationId: id, hundredths: Math.round(mark * 100) }]);
  return {};
}

export async function deleteMark(tx: Tx, viewer: Viewer, id: string) {
  const mark = await selectMarks(tx, viewer)
    .where(hasId('inspectionMarks.id', id))
    .executeTakeFirstOrThrow(notFound);
  await tx.deleteFrom('inspectionMarks').where('id', '=', mark.id).execute();
  await outdateTrials(tx, mark.period, [mark.stationId]);
  return {};
}

const markField = measured(
  assessmentLabels.mark.zh,
  assessmentLabels.mark.en,
  {
    units: { 分: 2, points: 2, '0100': 2, 百分制: 2, 满分100: 2, 满分100分: 2, '100分': 2 },
    defaultPlaces: 2,
  },
  '现场检查评分|现场检查得分|检查得分|现场检查|现场评分|inspection mark|inspection score|inspection',
  '评分|得分|分数|总分|成绩|score',
);

export const marksTable = shortTable({
  fields: { ...stationColumns, mark: markField },
  required: [['station', 'stationName'], ['mark']],
  async reader(db: Db, { viewer }: { viewer: Viewer }) {
    const findStation = await stationFinder(db, viewer.scope);
    return (row) => {
      const [station, hundredths] = [findStation(row), row.require(markField)];
      if (hundredths !== null && (hundredths < 0 || hundredths > 10_000))
        row.reject({ zh: '不在 0 至 100 之间', en: 'is not from 0 to 100' }, markField);
      if (!station || hundredths === null) return undefined;
      const words = detailOf(station.name, String(hundredths / 100));
      return { key: String(station.id), words, record: { stationId: station.id, hundredths } };
    };
  },
});
