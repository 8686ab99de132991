import { dayOf } from '@evcs/domain/time';
import { insertMany, isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { differs, mergeDetails, mergeValue } from './merge-asset.ts';
import type { ConnectorDraft, StationWarning } from './station-draft.ts';
import type { StoredStation } from './store-stations.ts';

type Level = 'piles' | 'connectors';

interface Claim {
  draft: ConnectorDraft;
  station: StoredStation;
  parent: { stationId: number; pileId?: number };
  /** The in-service date that a new asset takes from the parent that it arrived with. */
  inherited: string | null | undefined;
}

function mergeEquipment(stored: Partial<Row<Level>> | undefined, { draft, inherited }: Claim) {
  return {
    name: (draft.name ?? stored?.name) || null,
    type: mergeValue(draft.type, stored?.type),
    ratedW: mergeValue(draft.ratedW, stored?.ratedW),
    givenInServiceOn: mergeValue(draft.inServiceOn, stored ? stored.givenInServiceOn : inherited),
    details: mergeDetails(stored?.details, draft.details),
  };
}

/** Stores piles, or connectors. Of two claims to one id under different parents, the first wins. */
export async function storeLevel<Given extends Claim>(
  tx: Tx,
  table: Level,
  operatorId: string,
  claims: readonly Given[],
  now: Date,
) {
  const rows = await tx
    .selectFrom(table)
    .selectAll()
    .where('operatorId', '=', operatorId)
    .where(
      isAnyOf(
        'code',
        claims.map(({ draft }) => draft.code),
      ),
    )
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));

  const accepted: Given[] = [];
  const merged = new Map<
    string,
    Claim['parent'] & { code: string; fields: ReturnType<typeof mergeEquipment> }
  >();
  for (const claim of claims) {
    const { code } = claim.draft;
    const owner: Claim['parent'] | undefined = merged.get(code) ?? stored.get(code);
    if (owner && differs(owner, claim.parent)) {
      claim.station.warnings.push(idClash(table, code));
      continue;
    }
    accepted.push(claim);
    merged.set(code, {
      ...claim.parent,
      code,
      fields: mergeEquipment(merged.get(code)?.fields ?? stored.get(code), claim),
    });
  }

  const fresh = [...merged.values()].filter(({ code }) => !stored.has(code));
  const updated = [...merged.values()].flatMap((asset) => {
    const before = stored.get(asset.code);
    return before && differs(before, asset.fields) ? [{ ...asset, before }] : [];
  });
  const created = await insertMany(
    tx,
    table,
    fresh.map(({ fields, ...identity }) => ({
      ...identity,
      ...fields,
      operatorId,
      firstActiveOn: dayOf(now),
    })),
    ['id', 'code', 'stationId'],
  );
  await updateMany(
    tx,
    table,
    ['id'],
    updated.map(({ before, fields }) => ({ id: before.id, ...fields })),
  );
  return {
    accepted,
    created,
    updated,
    ids: new Map([...rows, ...created].map(({ id, code }) => [code, id])),
  };
}

const idClash = (level: Level, code: string): StationWarning => ({
  kind: 'idClash',
  text:
    level === 'piles'
      ? {
          zh: `充电桩编码 ${code} 已属于另一座充电站，未保存`,
          en: `Pile id ${code} belongs to another station, and was left out`,
        }
      : {
          zh: `充电枪编码 ${code} 已属于另一台充电桩，未保存`,
          en: `Connector id ${code} belongs to another pile, and was left out`,
        },
});
