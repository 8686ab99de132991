/** Who sees which programme, and what the API says of one. */
import type {
  GrantStep,
  ListedProgramme,
  listProgrammes,
  Programme,
  ProgrammeDetail,
  programmeTurns,
} from '@evcs/contract/grant-programmes';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { isApproved, type ProgrammeStatus, programmeStatusLabels } from '@evcs/domain/grants';
import { formatPrice, formatYuan } from '@evcs/domain/money';
import { holdsScope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import { addDays, dayOf, startOfDay, toIso } from '@evcs/domain/time';
import { type Insertable, sql, type SqlBool, type Updateable } from 'kysely';
import {
  allOf,
  type Condition,
  contains,
  equals,
  hasId,
  holdsArea,
  inScope,
} from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { conflict, notFound } from '../../platform/refusal.ts';
import { nameOfArea, nameOfRegion } from '../../platform/viewer.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { detailOf } from '../../platform/registry.ts';

export type StoredProgramme = Row<'grantProgrammes'>;
export type Reader = Omit<Acting, 'jobs'>;

/** A draft is its officials' own. Any other is seen by all who have one of its stations in scope. */
const selectProgrammes = (db: Db, reader: Reader) =>
  db
    .selectFrom('grantProgrammes as programmes')
    .selectAll('programmes')
    .where(
      sql<SqlBool>`(${holdsArea('programmes.scope', reader)} or (programmes.status <> 'draft' and exists (
        select from grant_awards awards where programme_id = programmes.id and ${inScope('awards', reader.viewer.scope)})))`,
    );

export const requireProgramme = (db: Db, reader: Reader, id: string | number) =>
  selectProgrammes(db, reader)
    .where(hasId('id', String(id)))
    .executeTakeFirstOrThrow(notFound);

/** Every change to a programme, its claims or its awards takes this lock first. */
export const lockProgramme = (tx: Tx, reader: Reader, id: string | number) =>
  selectProgrammes(tx, reader)
    .where(hasId('id', String(id)))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);

export function requireStatus({ status }: StoredProgramme, ...allowed: ProgrammeStatus[]): void {
  if (allowed.includes(status)) return;
  const { zh, en } = programmeStatusLabels[status].label;
  throw conflict({
    zh: `该项目当前为“${zh}”（${status}），不能执行此操作`,
    en: `The programme is “${en}” (${status}), so this step cannot be taken`,
  });
}

export const stillComputing = () =>
  conflict({ zh: '测算尚未完成，请稍后再试', en: 'Its estimate is still being computed' });

export const changeProgramme = (
  tx: Tx,
  { id }: StoredProgramme,
  values: Updateable<Tables['grantProgrammes']>,
) =>
  tx
    .updateTable('grantProgrammes')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

/** The last moment at which a bill or a station may arrive and still count. A draft has none. */
export const cutoffOf = ({ closedAt, claimsUntil }: StoredProgramme): Date | null =>
  closedAt ?? (claimsUntil ? new Date(startOfDay(addDays(claimsUntil, 1)).getTime() - 1) : null);

export const isWindowClosed = ({ closedAt, claimsUntil }: StoredProgramme, now: Date): boolean =>
  closedAt !== null || (claimsUntil !== null && dayOf(now) > claimsUntil);

export const presentProgramme = (
  row: StoredProgramme,
  { viewer: { language }, province, now }: Reader,
): Programme => ({
  id: String(row.id),
  version: row.version,
  name: row.name,
  kind: row.kind,
  status: row.status,
  from: row.firstDay,
  to: row.lastDay,
  scopeName: nameOfArea(row.scope, province, language),
  regionCodes: row.scope.kind === 'regions' ? row.scope.regionCodes : [],
  stationTypes: row.stationTypes,
  budget: formatYuan(row.budgetFen),
  rate: formatPrice(row.rate),
  acRate: row.kind === 'construction' ? formatPrice(row.acRate) : null,
  capHours: row.capHours,
  assessment: ifKnown(row.assessmentId, String),
  assessmentName: row.assessmentName?.[language] ?? null,
  factors: row.factors,
  provincePercent: row.provincePercent,
  publicityDays: row.publicityDays,
  meterPercent: row.meterPercent,
  recoveryYears: row.recoveryYears,
  recoveryPercent: row.recoveryPercent,
  claimsFrom: row.claimsFrom,
  claimsUntil: row.claimsUntil,
  isWindowClosed: isWindowClosed(row, now()),
  publicityUntil: row.publicityUntil,
  computedAt: ifKnown(row.computedAt, toIso),
  approvedAt: ifKnown(row.approvedAt, toIso),
});

/** Whoever has taken a step of a programme, in any of its claims too, has had a hand in it. */
const hadAHand = ({ caller }: Reader) =>
  sql<SqlBool>`exists (select from grant_log where programme_id = programmes.id and account_id = ${caller.accountId})`;

/** The list's filter and the to-do list both use this, so a count equals its list. */
export function selectWaitingProgrammes(
  db: Db,
  reader: Reader,
  step: (typeof programmeTurns)[number],
) {
  const { scope } = reader.viewer;
  const [today, isOwn] = [dayOf(reader.now()), holdsArea('programmes.scope', reader)];
  const waits = {
    publicise: sql<SqlBool>`status = 'open' and ${isOwn} and (closed_at is not null or claims_until < ${today})
      and (select bool_or(status = 'reviewed') and not bool_or(status in ('submitted', 'returned'))
        from grant_claims where programme_id = programmes.id)`,
    approve: sql<SqlBool>`status = 'publicised' and publicity_until < ${today} and ${isOwn}
      and (province_percent = 0 or ${sql.lit(scope.kind === 'everything')}) and not ${hadAHand(reader)}`,
    pay: sql<SqlBool>`status = 'approved' and exists (
      select from grant_awards awards left join grant_payments payments using (programme_id, station_id)
      where programme_id = programmes.id and amount_fen > 0 and payments.id is null and ${inScope('awards', scope)})`,
  };
  return selectProgrammes(db, reader).where(waits[step]);
}

export const programmeListing = (
  db: Db,
  reader: Reader,
  { q, kind, status, waiting }: ParsedInputOf<typeof listProgrammes>,
): Listing<StoredProgramme & { amountFen: number }, ListedProgramme, 'id' | 'to'> => ({
  rows: (waiting ? selectWaitingProgrammes(db, reader, waiting) : selectProgrammes(db, reader))
    .select(
      sql<number>`(select coalesce(sum(amount_fen), 0) from grant_awards awards
        where programme_id = programmes.id and ${inScope('awards', reader.viewer.scope)})`.as(
        'amountFen',
      ),
    )
    .where(allOf(contains(['name'], q), equals('kind', kind), equals('status', status))),
  sorts: { id: 'id', to: 'lastDay' },
  defaultSort: '-id',
  tieBreaker: 'id',
  present: (row) => ({ ...presentProgramme(row, reader), amount: formatYuan(row.amountFen) }),
});

export async function whyNotApprover(
  db: Db,
  reader: Reader,
  programme: StoredProgramme,
): Promise<Text | undefined> {
  const { scope } = reader.viewer;
  if (!holdsScope(reader.province, scope, programme.scope))
    return {
      zh: '项目的适用地区超出了您的数据范围',
      en: "The programme's regions reach beyond your scope",
    };
  if (programme.provincePercent > 0 && scope.kind !== 'everything') {
    return {
      zh: '项目含省级资金，须由数据范围为全省的账号批准',
      en: 'The province pays a share, so the approver needs the whole province in scope',
    };
  }
  if (
    await selectProgrammes(db, reader)
      .where('id', '=', programme.id)
      .where(hadAHand(reader))
      .executeTakeFirst()
  ) {
    return {
      zh: '您参与过本项目的起草、修改、审核或公示，须由另一人批准',
      en: 'You had a hand in writing, reviewing or publicising it, so someone else must approve it',
    };
  }
  const until = programme.publicityUntil ?? '';
  return dayOf(reader.now()) <= until
    ? { zh: `公示期至 ${until} 才结束`, en: `The publicity lasts until the end of ${until}` }
    : undefined;
}

type Entry = Omit<Insertable<Tables['grantLog']>, 'at' | 'accountId' | 'actor'>;

export async function logStep(tx: Tx, reader: Reader, entry: Entry): Promise<void> {
  const by = { accountId: reader.caller.accountId, actor: await displayNameOf(tx, reader) };
  await tx
    .insertInto('grantLog')
    .values({ ...entry, ...by, at: reader.now() })
    .execute();
}

/** The programme's own steps, and those of its claims that `which` picks. */
export async function readHistory(
  db: Db,
  { viewer }: Reader,
  programmeId: number,
  which?: Condition,
): Promise<GrantStep[]> {
  const rows = await db
    .selectFrom('grantLog as log')
    .leftJoin('grantClaims as claims', 'claims.id', 'claimId')
    .select(['at', 'event', 'actor', 'subject', 'reason', 'operatorName', 'cityCode'])
    .where('log.programmeId', '=', programmeId)
    .where(sql<SqlBool>`(claim_id is null or ${which ?? sql`false`})`)
    .orderBy('log.id')
    .execute();
  return rows.map(({ operatorName, cityCode, ...step }) => ({
    ...step,
    at: toIso(step.at),
    claimName:
      operatorName && detailOf(operatorName, cityCode && nameOfRegion(cityCode, viewer.language)),
  }));
}

export async function readProgramme(db: Db, reader: Reader, id: string): Promise<ProgrammeDetail> {
  const { viewer, province } = reader;
  const row = await requireProgramme(db, reader, id);
  const isAsked = row.status === 'publicised' && viewer.permissions.includes('grant:approve');
  return {
    ...presentProgramme(row, reader),
    progress: row.progress,
    hasFailed: row.hasFailed,
    mayPlan:
      !isApproved(row) &&
      viewer.permissions.includes('grant:plan') &&
      holdsScope(province, viewer.scope, row.scope),
    cannotApprove:
      (isAsked ? await whyNotApprover(db, reader, row) : undefined)?.[viewer.language] ?? null,
    history: await readHistory(db, reader, row.id),
  };
}
