import { stationStatus } from '@evcs/domain/enums';
import { maxRatedKw } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { insertMany, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { hasCodes } from '../../../platform/db/owned.ts';
import type { Row } from '../../../platform/db/tables.ts';
import type { StatedDate } from '../history/stated-dates.ts';
import { differs, mergeDate, mergeDetails, mergeValue } from './merge-asset.ts';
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

const isImplausible = ({ ratedW }: ConnectorDraft): boolean => (ratedW ?? 0) > maxRatedKw * 1000;

function mergeEquipment(
  stored: Partial<Row<Level>> | undefined,
  { draft, inherited }: Claim,
  before: Row<Level> | undefined,
) {
  const { ratedW } = draft;
  // A power that cannot be believed is unknown, and what was stated is kept among the details.
  const statedKw =
    ratedW === undefined ? undefined : ratedW && isImplausible(draft) ? ratedW / 1000 : null;
  return {
    name: (draft.name ?? stored?.name) || null,
    type: mergeValue(draft.type, stored?.type),
    ratedW: isImplausible(draft) ? null : mergeValue(ratedW, stored?.ratedW),
    reportedStatus: draft.status ?? stored?.reportedStatus ?? stationStatus.code.unknown,
    givenInServiceOn: mergeDate(
      draft.inServiceOn,
      before,
      stored ? stored.givenInServiceOn : inherited,
    ),
    details: mergeDetails(stored?.details, { ...draft.details, statedKw }),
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
    .where(
      hasCodes(
        table,
        operatorId,
        claims.map(({ draft }) => draft.code),
      ),
    )
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));

  const accepted: Given[] = [];
  const merged = new Map<
    string,
    Claim['parent'] & {
      code: string;
      addedLater: boolean;
      fields: ReturnType<typeof mergeEquipment>;
    }
  >();
  for (const claim of claims) {
    const { code } = claim.draft;
    const owner: Claim['parent'] | undefined = merged.get(code) ?? stored.get(code);
    if (owner && differs(owner, claim.parent)) {
      claim.station.warnings.push(idClash(table, code));
      continue;
    }
    accepted.push(claim);
    if (isImplausible(claim.draft)) claim.station.warnings.push(implausiblePower(claim.draft));
    merged.set(code, {
      ...claim.parent,
      code,
      fields: mergeEquipment(merged.get(code)?.fields ?? stored.get(code), claim, stored.get(code)),
      addedLater: !claim.station.isOpening,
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
      // Nearly all new equipment is in service. `refreshService` corrects the rest, which writes every index again.
      service: 'inService' as const,
      ...(table === 'connectors' && { servingSince: fields.givenInServiceOn ?? dayOf(now) }),
    })),
    ['id', 'code', 'stationId'],
  );
  await updateMany(
    tx,
    table,
    ['id'],
    updated.map(({ before, fields }) => ({ id: before.id, ...fields })),
  );
  const statedDates = accepted.flatMap(
    ({ draft: { code, inServiceOn: stated }, station, parent }): StatedDate[] => {
      const { id: assetId, givenInServiceOn: date } = stored.get(code) ?? {};
      if (!assetId || !date || stated === undefined) return [];
      return [
        { kind: table, assetId, station, pileId: parent.pileId ?? assetId, stored: date, stated },
      ];
    },
  );
  return {
    accepted,
    statedDates,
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

function implausiblePower({ code, ratedW }: ConnectorDraft): StationWarning {
  const kw = (ratedW ?? 0) / 1000;
  return {
    kind: 'implausiblePower',
    text: {
      zh: `${code} 的功率 ${kw} kW 超过 ${maxRatedKw} kW，已按未知保存。若单位是瓦，应为 ${kw / 1000} kW`,
      en: `The power of ${code}, ${kw} kW, is above ${maxRatedKw} kW and is kept as unknown. If that is watts, it is ${kw / 1000} kW`,
    },
  };
}
