import { defineModule } from '../define-module.ts';
import { departmentRoutes } from './departments/routes.ts';
import { menuRoutes } from './menus/routes.ts';
import { profileRoutes } from './profile/routes.ts';
import { roleRoutes } from './roles/routes.ts';
import { sessionRoutes } from './sign-in/routes.ts';
import { identityTables } from './tables.ts';
import { userRoutes } from './users/routes.ts';
import { apiKeyRoutes } from './api-keys/routes.ts';
import { secondFactorRoutes } from './second-factor/routes.ts';

/** Signing in, and users, roles, departments and menus. */
export const identityModule = defineModule({
  routes: [
    ...apiKeyRoutes,
    ...secondFactorRoutes,
    ...departmentRoutes,
    ...menuRoutes,
    ...profileRoutes,
    ...roleRoutes,
    ...sessionRoutes,
    ...userRoutes,
  ],
  tables: identityTables,
});

export { permissionsOf, selectGrants } from './access/grants.ts';
export { authenticate } from './authenticate.ts';
export { createAccount, ensureAdministrator, type NewAccount } from './create-account.ts';
export { generatePassword, hashPassword, verifyPassword } from './passwords.ts';
export { setPassword } from './set-password.ts';
export { codeChannel } from './sign-in/phone-codes.ts';
export { findByName, giveNewPassword } from './by-name.ts';
export { addAdministrator, applySecurityLevel } from './security-level.ts';
export { disableAccount, enableAccount, removeFactor } from './users/manage-user.ts';
export { defaultDemoPassword } from './sign-in/sign-in.ts';
export { acceptApplicant, rejectApplicant } from './users/decide-application.ts';
export { type Acting, displayNameOf, signatureOf } from './acting.ts';
