import { listMemberOrders, startCharge } from '@evcs/contract/member-orders';
import {
  addCar,
  createMember,
  disableMember,
  enableMember,
  getMember,
  listMembers,
  removeCar,
  revealMember,
  updateMember,
} from '@evcs/contract/members';
import { requireMember } from '../../../modules/members/lock-members.ts';
import { memberOrderListing } from '../../../modules/members/order-queries.ts';
import { findCars, findMember, memberListing } from '../../../modules/members/queries.ts';
import {
  addMember,
  addMemberCar,
  changeMember,
  removeMemberCar,
} from '../../../modules/members/save-member.ts';
import { memberOrderSheet, memberSheet } from '../../../modules/members/sheets.ts';
import { noteSeen } from '../../../platform/audit.ts';
import { startChargeFor } from '../../../workflows/orders/start-charge.ts';
import { listRoutes } from '../list-routes.ts';
import { attemptOf, command, editRoute, keyed, revealRoute, route } from '../route.ts';

export const memberRoutes = [
  ...listRoutes(listMembers, {
    listing: ({ db, viewer, input }) => memberListing(db, viewer, input),
    sheet: memberSheet,
  }),
  ...listRoutes(listMemberOrders, {
    listing: ({ db, input }) => memberOrderListing(db, input),
    sheet: memberOrderSheet,
  }),
  route(getMember, ({ db, viewer, input }) => findMember(db, viewer, input.id)),
  command(createMember, async ({ tx, viewer, input, now }) =>
    findMember(tx, viewer, await addMember(tx, input, now())),
  ),
  editRoute(updateMember, {
    save: async ({ tx, viewer, input: { id, ...changes } }) => {
      await changeMember(tx, id, changes);
      return findMember(tx, viewer, id);
    },
    read: async ({ db, viewer, input }) => {
      // The edit takes only a whole phone, and this one is masked.
      const { phone: _masked, ...member } = await findMember(db, viewer, input.id);
      return member;
    },
  }),
  ...[disableMember, enableMember].map((endpoint) =>
    command(endpoint, async ({ tx, viewer, input: { id } }) => {
      await changeMember(tx, id, { disabled: endpoint === disableMember });
      return findMember(tx, viewer, id);
    }),
  ),
  command(addCar, async ({ tx, viewer, input }) => {
    await addMemberCar(tx, input);
    return findMember(tx, viewer, input.id);
  }),
  command(removeCar, async ({ tx, viewer, input: { id, car } }) => {
    await removeMemberCar(tx, id, car);
    return findMember(tx, viewer, id);
  }),
  revealRoute(revealMember, async ({ tx, input: { id } }) => {
    const { name, phone } = await requireMember(tx, id);
    await noteSeen(tx, 'members', name);
    return { phone, cars: await findCars(tx, id) };
  }),
  keyed(route(startCharge, (call) => startChargeFor(call, attemptOf(startCharge, call)))),
];
