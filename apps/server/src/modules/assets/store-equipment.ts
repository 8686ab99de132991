import { dayOf } from '@evcs/domain/time';
import { insertMany, isAnyOf, updateMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables/index.ts';
import { differs, mergeDetails, mergeValue } from './merge-asset.ts';
import { movePiles } from './move-piles.ts';
import { recountStations } from './recount-stations.ts';
import { inheritRemoval } from './remove-asset.ts';
import type { ConnectorDraft, StationWarning } from './station-draft.ts';
import type { StoredStation } from './store-stations.ts';

type Level = 'piles' | 'connectors';

interface Claim {
  draft: ConnectorDraft;
  station: StoredStation;
  parent: { stationId: number; pileId?: number };
  /** The in-service date that a new one takes from what it arrived with. */
  inherited: string | null | undefined;
}

export interface EquipmentChanges {
  changedStationIds: Set<number>;
  /** Stations with a pile that came, went, changed its type or gained or lost a power, which their orders are counted by. */
  rearrangedStationIds: number[];
  newConnectorCodes: string[];
}

/** Creates and updates the stations' piles and connectors. An id that is taken elsewhere adds a warning. */
export async function storeEquipment(
  tx: Tx,
  operatorId: string,
  stations: readonly StoredStation[],
  now: Date,
): Promise<EquipmentChanges> {
  const pileClaims = stations.flatMap((station) =>
    station.drafts.flatMap(({ piles = [], inServiceOn }) =>
      piles.map((draft) => ({
        draft,
        station,
        parent: { stationId: station.id },
        inherited: station.result === 'created' ? inServiceOn : undefined,
      })),
    ),
  );
  const movedBetween = await movePiles(tx, operatorId, stations, pileClaims);
  const piles = await storeLevel(tx, 'piles', operatorId, pileClaims, now);

  const newPiles = new Set(piles.created.map(({ code }) => code));
  const connectorClaims = piles.accepted.flatMap(({ draft: pile, station, inherited }) =>
    pile.connectors.map((draft) => ({
      draft,
      station,
      parent: { stationId: station.id, pileId: piles.ids.get(pile.code) },
      inherited: newPiles.has(pile.code) ? (pile.inServiceOn ?? inherited) : undefined,
    })),
  );
  const connectors = await storeLevel(tx, 'connectors', operatorId, connectorClaims, now);

  const changed = [piles, connectors].flatMap(({ created, updated }) => [...created, ...updated]);
  const changedStationIds = new Set([
    ...movedBetween,
    ...changed.map(({ stationId }) => stationId),
  ]);
  const rerated = [...piles.updated, ...connectors.updated]
    .filter(({ before, fields }) => (before.ratedW === null) !== (fields.ratedW === null))
    .map(({ stationId }) => stationId);
  await inheritRemoval(tx, changedStationIds);
  await recountStations(tx, changedStationIds, now);
  return {
    changedStationIds,
    rearrangedStationIds: piles.updated
      .filter(({ before, fields }) => before.type !== fields.type)
      .map(({ stationId }) => stationId)
      .concat(movedBetween, rerated),
    newConnectorCodes: connectors.created.map(({ code }) => code),
  };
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

async function storeLevel<Given extends Claim>(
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
