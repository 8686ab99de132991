import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { traceSites } from '../../assets/index.ts';
import type { Bill } from './bill.ts';
import { findNearNumbers, findStationNames, renumberOrders } from './derived-numbers.ts';
import type { FileCharges } from './file-charges.ts';
import { findBilled } from './find-billed.ts';
import { matchRows } from './match-rows.ts';

/**
 * Finds the order that each of an operator's rows means, by what the row says. An order that gets its real
 * number is returned under that number, and unless this is a dry run it is stored so.
 */
export async function identifyRows(
  tx: Tx,
  operatorId: string,
  bills: readonly Bill[],
  { file, dryRun }: { file: FileCharges; dryRun?: boolean },
) {
  const source = 'file' as const;
  const { orderNos, families } = await findNearNumbers(tx, operatorId, bills);
  for (const { orderNo } of bills) if (orderNo !== null) orderNos.add(orderNo);
  const near = await findBilled(
    tx,
    [...orderNos].map((orderNo) => ({ operatorId, orderNo })),
  );
  // Sites are needed only to compare rows with stored orders.
  const siteOf = await traceSites(
    tx,
    near.stored.length === 0 ? [] : bills.map((bill) => ({ ...bill, operatorId, source })),
  );
  const matches = matchRows(
    bills.map((bill) => ({ bill, source, site: siteOf({ ...bill, operatorId, source }) })),
    { ...near, families, stationNames: await findStationNames(tx, near.stored) },
    file,
  );

  const newNumbers = new Map(
    matches.flatMap(({ formerNo, orderNo }) => (formerNo ? [[formerNo, orderNo]] : [])),
  );
  if (!dryRun) {
    await renumberOrders(
      tx,
      near.stored.flatMap(({ id, endedAt, orderNo: formerNo }) => {
        const orderNo = newNumbers.get(formerNo);
        return orderNo && endedAt ? [{ id, endedAt, orderNo, formerNo }] : [];
      }),
    );
    const mistaken = matches.flatMap(({ mistakenConflicts = [] }) => mistakenConflicts);
    if (mistaken.length > 0)
      await tx.deleteFrom('orderConflicts').where(isAnyOf('id', mistaken)).execute();
  }
  const renumbered = <Item extends { orderNo: string }>(item: Item): Item => ({
    ...item,
    orderNo: newNumbers.get(item.orderNo) ?? item.orderNo,
  });
  const meant = new Set(matches.map(({ orderNo }) => orderNo));
  return {
    matches: matches.map(renumbered),
    stored: near.stored.map(renumbered).filter(({ orderNo }) => meant.has(orderNo)),
    storedConflicts: near.storedConflicts.map(renumbered),
  };
}
