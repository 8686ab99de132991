import { defineModule } from '../define-module.ts';
import { memberRoutes } from './routes.ts';
import { memberSearch } from './search.ts';
import { memberTables } from './tables.ts';

/** Members, their cars, and which orders are theirs. */
export const membersModule = defineModule({
  routes: memberRoutes,
  tables: memberTables,
  search: [memberSearch],
});

export { lockActiveMember, lockMembers, memberDisabled, requireMember } from './lock-members.ts';
export {
  findMemberOrders,
  findOwners,
  findUnpaid,
  linkOrders,
  type MemberOrder,
  saveMemberOrder,
  traceMembers,
  unlinkOrder,
} from './member-orders.ts';
export { matchesOwnOrMember, memberRefOf, refersTo } from './member-refs.ts';
export { addMember, addMemberCar, changeMember } from './save-member.ts';
