import {
  approveUser,
  createUser,
  disableUser,
  enableUser,
  getUserOptions,
  listUsers,
  rejectUser,
  resetUserFactor,
  resetUserPassword,
  revealUser,
  signOutUser,
  updateUser,
  userValues,
} from '@evcs/contract/users';
import { noteSeen } from '../../../platform/audit.ts';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { command, editRoute, revealRoute, route } from '../../../transports/http/route.ts';
import { changeAccess, readManager } from '../access/manager.ts';
import { userSheet } from '../sheets.ts';
import { disable, enable, resetFactor, resetPassword, signOut } from './manage-user.ts';
import { findUser, presentUser, readUserOptions, userListing } from './queries.ts';
import { approveRequest, rejectRequest } from './review-request.ts';
import { addUser, editUser } from './save-user.ts';

export const userRoutes = [
  ...listRoutes(listUsers, {
    listing: (call) => userListing(call, call.input),
    sheet: userSheet,
  }),
  route(getUserOptions, async (call) =>
    readUserOptions(call.db, await readManager(call.db, call), call.language),
  ),
  command(createUser, (call) => changeAccess(call, addUser)),
  editRoute(updateUser, {
    save: (call) => changeAccess(call, editUser),
    read: async ({ db, province, viewer: { scope, language }, input }) =>
      userValues(presentUser(await findUser(db, { province, scope }, input.id), language)),
  }),
  command(disableUser, (call) => changeAccess(call, disable)),
  command(enableUser, (call) => changeAccess(call, enable)),
  command(signOutUser, (call) => changeAccess(call, signOut)),
  command(resetUserPassword, (call) => changeAccess(call, resetPassword)),
  command(resetUserFactor, (call) => changeAccess(call, resetFactor)),
  command(approveUser, (call) => changeAccess(call, approveRequest)),
  command(rejectUser, (call) => changeAccess(call, rejectRequest)),
  revealRoute(revealUser, async ({ tx, province, viewer: { scope }, input }) => {
    const { username, phone, idNumber } = await findUser(tx, { province, scope }, input.id);
    await noteSeen(tx, 'accounts', username);
    return { phone, idNumber };
  }),
];
