import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { findOwnersOf, stationOwnerCode } from '../owners/index.ts';
import { cleanCell, isUnknown } from './cells/cell.ts';
import { plainText } from './cells/text.ts';
import { orderFields } from './columns/order-fields.ts';
import type { GatheredStation } from './gather-stations.ts';
import type { TableRow } from './rows/table-row.ts';

/** Positions within about 10 cm count as the same, which is more than a workbook's 15 digits can lose. */
const sameDegrees = 1e-6;

/**
 * The list shows a pile count and an in-service date even where they are only worked out. A cell that
 * repeats what the list shows is dropped, so that an export does not come back as a declaration.
 */
export async function dropListedFacts(
  db: Db,
  operatorId: string,
  stations: readonly GatheredStation[],
): Promise<void> {
  const rows = await db
    .selectFrom('stations')
    .select(['code', 'name', 'address', 'pileCount', 'inServiceOn', 'lng', 'lat'])
    .select(stationOwnerCode.as('ownerCode'))
    .where('operatorId', '=', operatorId)
    .where(
      isAnyOf(
        'code',
        stations.flatMap(({ facts }) => facts.id ?? []),
      ),
    )
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));
  const namesOwners = stations.some(({ facts }) => facts.owner ?? facts.ownerId);
  const owners = namesOwners ? await loadOwners(db, operatorId) : [];
  for (const { facts } of stations) {
    const listed = stored.get(facts.id ?? '');
    settleOwner(facts, owners, listed?.ownerCode);
    if (!listed) continue;
    if (facts.piles === listed.pileCount && facts.dcPiles === null && facts.acPiles === null)
      facts.piles = null;
    if (readsAs(listed.name, facts.name)) facts.name = listed.name;
    if (readsAs(listed.address, facts.address)) facts.address = listed.address;
    if (facts.inService === listed.inServiceOn) facts.inService = null;
    if (isNear(facts.lng, listed.lng) && isNear(facts.lat, listed.lat)) {
      facts.lng = listed.lng;
      facts.lat = listed.lat;
    }
  }
}

/** The operator's owners, each with every way in which a cell may give its code and its name. */
async function loadOwners(db: Db, operatorId: string) {
  const owners = [
    ...(await findOwnersOf(db, operatorId, 'zh')),
    ...(await findOwnersOf(db, operatorId, 'en')),
  ];
  // The operator is in the register only once it owns a station.
  const itself = await db
    .selectFrom('operators')
    .select(['id as code', 'name', 'creditCode'])
    .where('id', '=', operatorId)
    .execute();
  return [...Map.groupBy([...owners, ...itself], ({ code }) => code)].map(([code, rows]) => ({
    code,
    creditCode: rows[0]?.creditCode,
    codes: readingsOf(code).flatMap((reading) => [reading, reading.normalize('NFKC')]),
    names: rows.flatMap(({ name }) => readingsOf(name)),
  }));
}

/** Finds the owner that a row means, and leaves in the row only what is new about it. A name that fits none becomes a code. */
function settleOwner(
  facts: GatheredStation['facts'],
  owners: Awaited<ReturnType<typeof loadOwners>>,
  presentCode: string | undefined,
): void {
  const { ownerId, owner: name } = facts;
  const given = ownerId ?? name;
  if (!given) return;
  const namesakes = ownerId ? [] : owners.filter(({ names }) => names.includes(given));
  const known =
    namesakes.find(({ code }) => code === presentCode) ??
    owners.find(({ codes }) => codes.includes(given)) ??
    (namesakes.length === 1 ? namesakes[0] : undefined);
  const code = known?.code ?? given;
  facts.ownerId = code === presentCode ? null : code;
  if (name && (known?.names.includes(name) || (known && !ownerId))) facts.owner = null;
  if (facts.ownerCreditCode === known?.creditCode) facts.ownerCreditCode = null;
}

/** Reading drops such things as a line break. A CSV export guards a formula before that; a workbook does not. */
export const readingsOf = (stored: string | null): string[] =>
  stored === null ? [] : [stored, `'${stored}`].map((cell) => plainText(cleanCell(cell)));

const readsAs = (stored: string | null, read: string | null) =>
  read !== null && readingsOf(stored).includes(read);

const isNear = (a: number | null, b: number | null) =>
  a !== null && b !== null && Math.abs(a - b) < sameDegrees;

/** A bill from the feed may have no energy, and its exported row then has none either. */
export async function noteUnknownEnergy(
  db: Db,
  operatorId: string,
  row: TableRow,
  withoutEnergy: Set<string>,
): Promise<void> {
  const orderNo = isUnknown(row.textOf(orderFields.energy)) && row.read(orderFields.orderNo);
  if (!orderNo) return;
  const key = await db
    .selectFrom('orderKeys')
    .select('id')
    .where('operatorId', '=', operatorId)
    .where('orderNo', '=', orderNo)
    .executeTakeFirst();
  if (!key) return;
  const order = await db
    .selectFrom('orders')
    .select(['billedAt', 'energyWh'])
    .where('id', '=', key.id)
    .executeTakeFirst();
  if (order?.billedAt && order.energyWh === null) withoutEnergy.add(orderNo);
}
