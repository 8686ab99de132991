import { isApproved } from '@evcs/domain/grants';
import { isEqual } from 'es-toolkit';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { selectGrantedOrders, sumOrders } from './facts.ts';
import type { StoredProgramme } from './programmes.ts';
import { readStored, workOutAwards } from './settle.ts';

/** Each query lists the stations or piles of an approved programme of which the words are true. */
function faultsOf({ id, kind, status }: StoredProgramme) {
  const awards = sql`(select * from grant_awards where programme_id = ${id})`;
  const differing = (first: unknown, second: unknown) =>
    sql`(${first} except ${second}) union all (${second} except ${first})`;
  const fact = (name: string) => sql`(facts -> ${sql.lit(name)})::bigint`;
  return {
    'the days marked as paid are not those of its awards': differing(
      sql`select station_id, since, until from granted_days where programme_id = ${id}`,
      sql`select station_id, "from", "to" + 1 from ${awards} awards, jsonb_to_recordset(facts -> 'days') days ("from" date, "to" date) where amount_fen > 0`,
    ),
    'the piles marked as granted are not those of its awards': differing(
      sql`select pile_id from granted_piles where programme_id = ${id}`,
      sql`select pile_id from grant_piles where programme_id = ${id} and amount_fen > 0`,
    ),
    "the orders that it kept do not sum to its awards' energy": sql`
      select from ${awards} awards left join (${sumOrders(selectGrantedOrders(id))}) kept using (station_id)
      where ${kind === 'operating'}::boolean and (${fact('bookedWh')}, ${fact('refundedWh')}, ${fact('findingsWh')}, ${fact('noPileWh')})
        <> (coalesce(booked_wh, 0), coalesce(refunded_wh, 0), coalesce(findings_wh, 0), coalesce(no_pile_wh, 0))`,
    'its payments do not agree with its awards and its status': sql`
      select from ${awards} awards left join grant_payments payments using (programme_id, station_id)
      having bool_or(amount_fen = 0 and payments.id is not null)
        or bool_and(amount_fen = 0 or payments.id is not null) <> ${status === 'paid'}::boolean`,
  };
}

/** Works each publicised or approved programme out again from the facts that it stored. */
export async function checkGrants(db: Db): Promise<string[]> {
  const findings: string[] = [];
  const programmes = await db
    .selectFrom('grantProgrammes')
    .selectAll()
    .select(
      sql<number>`(select coalesce(sum(amount_fen), 0) from grant_awards where programme_id = id)`.as(
        'totalFen',
      ),
    )
    .orderBy('id')
    .execute();
  for (const programme of programmes) {
    const say = (fault: string) => findings.push(`Grant programme ${programme.id}: ${fault}`);
    if (programme.totalFen > programme.budgetFen) say('its awards pass its budget');
    if (!programme.closedAt) continue;
    const stored = await readStored(db, programme);
    const worked = await workOutAwards(db, programme, stored, programme.closedAt);
    const amountsOf = ({ stations, piles }: typeof stored) => [
      new Map(
        stations.map(({ stationId, amountFen, provinceFen }) => [
          stationId,
          [amountFen, provinceFen],
        ]),
      ),
      new Map(piles.map(({ pileId, amountFen }) => [pileId, amountFen])),
    ];
    if (!isEqual(amountsOf(stored), amountsOf(worked)))
      say('its awards do not follow from its terms and inputs');
    if (!isApproved(programme)) continue;
    for (const [fault, query] of Object.entries(faultsOf(programme))) {
      if ((await sql`select true from (${query}) found limit 1`.execute(db)).rows.length > 0)
        say(fault);
    }
  }
  return findings;
}
