import { listMemberOrders } from '@evcs/contract/member-orders';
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
import { getPayment, listWallets } from '@evcs/contract/wallets';
import { noteSeen } from '../../platform/audit.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, revealRoute, route } from '../../transports/http/route.ts';
import { requireMember } from './lock-members.ts';
import { findPayment, memberOrderListing } from './order-queries.ts';
import { findCars, findMember, memberListing, totalWallets, walletListing } from './queries.ts';
import { addMember, addMemberCar, changeMember, removeMemberCar } from './save-member.ts';
import { memberOrderSheet, memberSheet, walletSheet } from './sheets.ts';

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
  ...listRoutes(listWallets, {
    listing: ({ db, input }) => walletListing(db, input),
    extras: async ({ db, input }) => ({ totals: await totalWallets(db, input) }),
    sheet: walletSheet,
  }),
  route(getPayment, ({ db, viewer, input }) => findPayment(db, viewer, input.id)),
];
