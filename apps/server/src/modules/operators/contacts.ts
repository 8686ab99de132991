import { type Contact, listContacts } from '@evcs/contract/contacts';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { maskPhone } from '@evcs/domain/masking';
import { allOf, contains } from '../../platform/db/conditions.ts';
import { sheetOf } from '../../platform/export/sheet.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { operatorInScope } from './queries.ts';

/** The supervisors' directory. It has none of the links' and the feeds' details that staff see. */
export const contactRoutes = listRoutes(listContacts, {
  listing: ({ db, viewer, input }) => ({
    rows: db
      .selectFrom('operators')
      .select([
        'id',
        'id as operatorId',
        'name as operatorName',
        'creditCode',
        'contactName',
        'contactPhone',
        'address',
      ])
      .where(
        allOf(operatorInScope(viewer.scope), contains(['name', 'id', 'contactName'], input.q)),
      ),
    sorts: { operatorName: 'operatorName', operatorId: 'operatorId' },
    defaultSort: 'operatorId',
    tieBreaker: 'id',
    present: (row: Contact) => ({ ...row, contactPhone: ifKnown(row.contactPhone, maskPhone) }),
  }),
  sheet: sheetOf<Contact>({ zh: '运营商通讯录', en: 'Contacts' }, (column) => [
    column.text(labels.operatorId, (row) => row.operatorId),
    column.text(labels.operator, (row) => row.operatorName),
    column.text(operatorLabels.creditCode, (row) => row.creditCode),
    column.text(operatorLabels.contact, (row) => row.contactName),
    column.text(operatorLabels.contactPhone, (row) => row.contactPhone),
    column.text(labels.address, (row) => row.address),
  ]),
});
