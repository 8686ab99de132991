/** Brings a programme's awards into line with its facts, its terms and what people have said. */
import { computeAwards, type AwardTerms } from '@evcs/domain/awards';
import {
  type Exclusion,
  type GrantDoubt,
  grantDoubts,
  type PileCause,
  pileCauses,
} from '@evcs/domain/grants';
import { addDays, dayOf } from '@evcs/domain/time';
import { chunk, isEqual, uniqBy } from 'es-toolkit';
import { insertMany, isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, equals } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Facts } from './facts.ts';
import { changeProgramme, isWindowClosed, type StoredProgramme } from './programmes.ts';
import type { GrantStation, StationPile } from './tables.ts';
import { tellPublicity } from './tell.ts';

export type StoredAward = Row<'grantAwards'>;
type StoredPile = Row<'grantPiles'>;
type StoredClaim = Row<'grantClaims'>;

const rowsAtOnce = 1000;

const claimKey = ({ operatorId, cityCode }: Pick<StoredClaim, 'operatorId' | 'cityCode'>) =>
  `${operatorId} ${cityCode}`;

export const awardTermsOf = (programme: StoredProgramme): AwardTerms => ({
  ...programme,
  factors: programme.assessmentId === null ? null : programme.factors,
});

export async function readStored(db: Db, { id }: StoredProgramme, stationId?: number) {
  const which = allOf(equals('programmeId', id), equals('stationId', stationId));
  return {
    stations: await db.selectFrom('grantAwards').selectAll().where(which).execute(),
    piles: await db.selectFrom('grantPiles').selectAll().where(which).orderBy('pileId').execute(),
  };
}

async function readSaid(db: Db, { id }: StoredProgramme) {
  const claims = await db
    .selectFrom('grantClaims')
    .selectAll()
    .where('programmeId', '=', id)
    .execute();
  const lines = await db
    .selectFrom('grantLines')
    .selectAll()
    .where('programmeId', '=', id)
    .execute();
  const decisions = await db
    .selectFrom('grantPileDecisions')
    .selectAll()
    .where('programmeId', '=', id)
    .execute();
  return {
    claims: new Map(
      claims.map((claim) => [claimKey(claim), { ...claim, stations: new Set(claim.stationIds) }]),
    ),
    lines: new Map(lines.map((line) => [line.stationId, line])),
    confirmedOn: new Map(decisions.map((decision) => [decision.pileId, decision.confirmedOn])),
  };
}
type Said = Awaited<ReturnType<typeof readSaid>>;

/** While it can still be claimed, a station counts, so the amounts show what the programme may come to. */
function exclusionOf(
  station: GrantStation,
  { claims, lines }: Said,
  isClosed: boolean,
): Exclusion | null {
  const [claim, line] = [claims.get(claimKey(station)), lines.get(station.stationId)];
  if (station.facts.cameLate) return 'cameLate';
  if (line?.struckReason) return 'struck';
  if (line?.isLeftOut) return 'leftOut';
  if (!claim || claim.status === 'unsubmitted') return isClosed ? 'unclaimed' : null;
  if (claim.status === 'rejected') return 'rejected';
  return claim.status === 'returned' || claim.stations.has(station.stationId) ? null : 'unclaimed';
}

const those = <Key extends string>(
  keys: readonly Key[],
  holds: Partial<Record<Key, boolean>>,
): Key[] => keys.filter((key) => holds[key]);

/** A confirmation is of one date, so it lapses when that date changes. */
function judgePile({ pileId, facts }: StationPile, { confirmedOn }: Said, isReviewed: boolean) {
  const isConfirmed = confirmedOn.get(pileId) === facts.inServiceOn;
  const [cause = null] = those<PileCause>(pileCauses, {
    dateNotStated: !facts.isStated,
    noPower: !facts.ratedW,
    noType: facts.isDc === null,
    granted: facts.isGranted,
    cameLate: facts.cameLate,
    refused: confirmedOn.get(pileId) === null,
    unconfirmed: isReviewed && !isConfirmed,
  });
  const doubts = those<GrantDoubt>(grantDoubts, {
    repeatedSerial: facts.hasTwin,
    replacement: facts.isReplacement,
    outOfService: !facts.isInService,
    powerRaised: facts.isPowerRaised,
    unconfirmedDate: !isConfirmed,
  });
  return { cause, doubts: cause === null || cause === 'unconfirmed' ? doubts : [] };
}

/** Gives the rows that follow from the facts. It writes nothing. */
export async function workOutAwards(db: Db, programme: StoredProgramme, facts: Facts, now: Date) {
  const { id: programmeId, meterPercent } = programme;
  const said = await readSaid(db, programme);
  const isClosed = isWindowClosed(programme, now);
  const pilesAt = Map.groupBy(facts.piles, ({ stationId }) => stationId);
  const claimants = facts.stations.map((station) => {
    const claim = said.claims.get(claimKey(station));
    return {
      station,
      claimId: claim?.id ?? null,
      operatorId: station.operatorId,
      stationCode: station.stationCode,
      facts: station.facts,
      meterWh: said.lines.get(station.stationId)?.meterWh ?? null,
      exclusion: exclusionOf(station, said, isClosed),
      piles: (pilesAt.get(station.stationId) ?? []).map((pile) => {
        const judged = judgePile(pile, said, claim?.status === 'reviewed');
        const { code, ratedW, isDc } = pile.facts;
        return {
          row: { ...pile, ...judged },
          code,
          ratedW: isDc === null ? 0 : (ratedW ?? 0),
          isDc: isDc === true,
          counts: !judged.cause,
        };
      }),
    };
  });

  const piles: StoredPile[] = [];
  const stations = computeAwards(awardTermsOf(programme), claimants).map(
    ([claimant, { pileFen, ...award }]): StoredAward => {
      const { station, claimId, meterWh, exclusion } = claimant;
      const { bookedWh, paidDays, openFindings, isPowerRaised } = station.facts;
      const own = claimant.piles.map(({ row }, at) => ({
        ...row,
        programmeId,
        amountFen: pileFen[at] ?? 0,
      }));
      piles.push(...own);
      const ofStation = those<GrantDoubt>(grantDoubts, {
        paidAlready: paidDays.length > 0 && award.amountFen > 0,
        openFinding: openFindings > 0,
        meterFar: meterWh !== null && 100 * Math.abs(meterWh - bookedWh) > meterPercent * bookedWh,
        powerRaised: isPowerRaised,
      });
      const all = new Set([...ofStation, ...own.flatMap(({ doubts }) => doubts)]);
      return {
        ...station,
        ...award,
        programmeId,
        claimId,
        doubts: exclusion ? [] : grantDoubts.filter((doubt) => all.has(doubt)),
      };
    },
  );
  return { stations, piles };
}

/** The keys of the stored rows that must go, and the rows that must be written. */
function differences<Item>(stored: Item[], rows: Item[], keyOf: (row: Item) => number) {
  const stale = new Map(stored.map((row) => [keyOf(row), row]));
  const changed: Item[] = [];
  for (const row of rows) {
    if (isEqual(row, stale.get(keyOf(row)))) stale.delete(keyOf(row));
    else changed.push(row);
  }
  return { stale: stale.keys(), changed };
}

/** The publicity's days begin on the day after it is posted. With none, it is over at once. */
export const publicityEnd = ({ publicityDays }: StoredProgramme, now: Date): string =>
  addDays(dayOf(now), publicityDays || -1);

/**
 * Call it with the programme locked. Without `fresh` facts, it uses the stored ones. It answers whether an
 * amount has changed, which restarts a publicity.
 */
export async function settle(
  tx: Tx,
  services: Pick<Services, 'jobs' | 'now'>,
  programme: StoredProgramme,
  fresh?: Facts,
): Promise<boolean> {
  const { id: programmeId, status } = programme;
  const now = services.now();
  const stored = await readStored(tx, programme);
  const facts = fresh ?? stored;
  if (status !== 'draft') {
    const { claims } = await readSaid(tx, programme);
    const unclaimed = uniqBy(facts.stations, claimKey).filter(
      (station) => !claims.has(claimKey(station)),
    );
    await insertMany(
      tx,
      'grantClaims',
      unclaimed.map(({ operatorId, operatorName, cityCode }) => ({
        programmeId,
        operatorId,
        operatorName,
        cityCode,
      })),
    );
  }
  const { stations, piles } = await workOutAwards(tx, programme, facts, now);

  const awards = differences(stored.stations, stations, ({ stationId }) => stationId);
  await tx
    .deleteFrom('grantAwards')
    .where('programmeId', '=', programmeId)
    .where(isAnyOf('stationId', awards.stale))
    .execute();
  for (const some of chunk(awards.changed, rowsAtOnce)) await insertMany(tx, 'grantAwards', some);
  const parts = differences(stored.piles, piles, ({ pileId }) => pileId);
  await tx
    .deleteFrom('grantPiles')
    .where('programmeId', '=', programmeId)
    .where(isAnyOf('pileId', parts.stale))
    .execute();
  for (const some of chunk(parts.changed, rowsAtOnce)) await insertMany(tx, 'grantPiles', some);

  const amountsOf = (rows: StoredAward[]) =>
    new Map(
      rows.flatMap(({ stationId, amountFen }) => (amountFen > 0 ? [[stationId, amountFen]] : [])),
    );
  const isChanged = !isEqual(amountsOf(stored.stations), amountsOf(stations));
  if (isChanged && status === 'publicised') {
    const restarted = await changeProgramme(tx, programme, {
      publicityUntil: publicityEnd(programme, now),
    });
    await tx.insertInto('grantLog').values({ programmeId, at: now, event: 'restarted' }).execute();
    await tellPublicity(tx, services, restarted, { isAgain: true });
  }
  return isChanged;
}
