import {
  changePassword,
  getProfile,
  listOwnSignIns,
  setAvatar,
  updateProfile,
} from '@evcs/contract/profile';
import { logListing } from '../../../modules/audit/queries.ts';
import { logSheet } from '../../../modules/audit/sheets.ts';
import { changeOwnPassword } from '../../../modules/identity/profile/change-own-password.ts';
import { readProfile } from '../../../modules/identity/profile/read-profile.ts';
import { saveAvatar } from '../../../modules/identity/profile/save-avatar.ts';
import { saveProfile } from '../../../modules/identity/profile/save-profile.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, route } from '../route.ts';

export const profileRoutes = [
  route(getProfile, (call) => readProfile(call, call.caller, call.language)),
  editRoute(updateProfile, {
    save: ({ tx, caller, input }) => saveProfile(tx, caller.accountId, input).then(() => null),
    read: (call) => readProfile(call, call.caller, call.language),
  }),
  command(setAvatar, ({ tx, caller, input, now }) =>
    saveAvatar(tx, caller.accountId, input.picture, now()).then(() => null),
  ),
  route(changePassword, (call) => changeOwnPassword(call, call, call.input).then(() => null)),
  ...listRoutes(listOwnSignIns, {
    listing: ({ db, viewer, caller: { accountId }, input }) =>
      logListing(db, { ...viewer, accountId }, { ...input, accountId, kind: 'sign-in' }),
    sheet: logSheet,
  }),
];
