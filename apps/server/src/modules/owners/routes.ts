import { labels } from '@evcs/contract/labels';
import { listOwnerOptions } from '@evcs/contract/owner-options';
import { editOwner, listOwners, type Owner, ownerLabels } from '@evcs/contract/owners';
import { keyOf } from '../../platform/db/conditions.ts';
import { sheetOf } from '../../platform/export/sheet.ts';
import { conflict, requireVersion } from '../../platform/refusal.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { editRoute, route } from '../../transports/http/route.ts';
import { needsWholeScope } from '../operators/index.ts';
import { findOwner, findOwnerOptions, ownerListing } from './queries.ts';
import { privateOwner } from '@evcs/domain/asset-details';

const ownerSheet = sheetOf<Owner>({ zh: '所属方', en: 'Owners' }, (column) => [
  column.text(ownerLabels.code, (owner) => owner.code),
  column.text(ownerLabels.name, (owner) => owner.name),
  column.text(ownerLabels.creditCode, (owner) => owner.creditCode),
  column.text(labels.operatorId, (owner) => owner.operatorId),
  column.text(labels.operator, (owner) => owner.operatorName),
  column.count(ownerLabels.stations, (owner) => owner.stations),
]);

/** A form sends back what it was shown. Only a value that was changed counts as typed, so the others still follow the feed. */
const typedValue = (given: string | null | undefined, shown: string | null, typed: string | null) =>
  given === undefined || given === shown ? typed : given;

export const ownerRoutes = [
  ...listRoutes(listOwners, {
    listing: ({ db, viewer, input }) => ownerListing(db, viewer, input),
    sheet: ownerSheet,
  }),
  route(listOwnerOptions, ({ db, viewer, input }) => findOwnerOptions(db, viewer, input)),
  editRoute(editOwner, {
    async save({ tx, viewer, input }) {
      const shown = await findOwner(tx, viewer, input.id);
      if (viewer.scope.kind === 'regions') throw needsWholeScope();
      if (shown.code === privateOwner.code) {
        throw conflict({
          zh: '该编码代表所有个人，不能填写名称或信用代码',
          en: 'This code stands for every private person, so it takes no name or credit code',
        });
      }
      const id = keyOf(shown.id);
      const stored = await tx
        .selectFrom('owners')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirstOrThrow();
      requireVersion(stored, input);
      await tx
        .updateTable('owners')
        .set({
          typedName: typedValue(input.name, shown.name, stored.typedName),
          typedCreditCode: typedValue(input.creditCode, shown.creditCode, stored.typedCreditCode),
        })
        .where('id', '=', id)
        .execute();
      return {};
    },
    read: ({ db, viewer, input }) => findOwner(db, viewer, input.id),
  }),
];
