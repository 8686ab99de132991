import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { addCar, createMember } from '@evcs/contract/members';
import type { Updateable } from 'kysely';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { hasSqlState } from '../../platform/db/transact.ts';
import { badField, notFound, requireVersion } from '../../platform/refusal.ts';
import { lockMembers, requireMember } from './lock-members.ts';

const maxCars = 200;
const uniqueViolation = '23505';

function refuseTakenPhone(error: unknown): never {
  if (!hasSqlState(error, uniqueViolation)) throw error;
  const text = { zh: '该手机号已属于其他会员', en: 'Another member has this phone' };
  throw badField('phone', text, codes.conflict);
}

export async function addMember(
  tx: Tx,
  fields: ParsedInputOf<typeof createMember>,
  now: Date,
): Promise<string> {
  const { id } = await tx
    .insertInto('members')
    .values({ ...fields, createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(refuseTakenPhone);
  return String(id);
}

export async function changeMember(
  tx: Tx,
  id: string,
  { version, ...changes }: Updateable<Tables['members']> & { version?: number },
): Promise<void> {
  const stored = await tx
    .selectFrom('members')
    .select(['id', 'version'])
    .where(hasId('id', id))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  requireVersion(stored, { version });
  await tx
    .updateTable('members')
    .set(changes)
    .where('id', '=', stored.id)
    .execute()
    .catch(refuseTakenPhone);
}

export async function addMemberCar(
  tx: Tx,
  { id, ...car }: ParsedInputOf<typeof addCar>,
): Promise<void> {
  const { id: memberId } = await requireMember(tx, id);
  await lockMembers(tx, [memberId]);
  const cars = await tx
    .selectFrom('memberCars')
    .select('plate')
    .where('memberId', '=', memberId)
    .execute();
  if (cars.some(({ plate }) => plate === car.plate)) {
    const text = { zh: '该会员已有这辆车', en: 'The member already has this car' };
    throw badField('plate', text, codes.conflict);
  }
  if (cars.length >= maxCars) {
    const text = { zh: `每位会员最多 ${maxCars} 辆车`, en: `A member has at most ${maxCars} cars` };
    throw badField('plate', text, codes.conflict);
  }
  await tx
    .insertInto('memberCars')
    .values({ ...car, memberId })
    .execute();
}

export async function removeMemberCar(tx: Tx, id: string, car: string): Promise<void> {
  await tx
    .deleteFrom('memberCars')
    .where(hasId('memberId', id))
    .where(hasId('id', car))
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
