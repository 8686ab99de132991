import {
  changePassword,
  getProfile,
  listOwnSignIns,
  setAvatar,
  updateProfile,
} from '@evcs/contract/profile';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../../transports/http/route.ts';
import { logListing, logReaderOf, logSheet } from '../../audit/index.ts';
import { changeOwnPassword } from './change-own-password.ts';
import { readProfile } from './read-profile.ts';
import { saveAvatar, saveProfile } from './save-profile.ts';
import { requireSession } from '../sign-in/sessions.ts';

export const profileRoutes = [
  route(getProfile, (call) => readProfile(call, call.caller, call.language)),
  editRoute(updateProfile, {
    save({ tx, caller, input }) {
      requireSession(caller);
      return saveProfile(tx, caller.accountId, input).then(() => null);
    },
    read: (call) => readProfile(call, call.caller, call.language),
  }),
  command(setAvatar, ({ tx, caller, input, now }) => {
    requireSession(caller);
    return saveAvatar(tx, caller.accountId, input.picture, now()).then(() => null);
  }),
  route(changePassword, (call) => changeOwnPassword(call, call.input).then(() => null)),
  ...listRoutes(listOwnSignIns, {
    listing: (call) =>
      logListing(call.db, logReaderOf(call), {
        ...call.input,
        accountId: call.caller.accountId,
        kind: 'sign-in',
      }),
    sheet: logSheet,
  }),
];
