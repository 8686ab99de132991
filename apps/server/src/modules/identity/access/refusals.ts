import { codes } from '@evcs/contract/envelope';
import { badField, Refusal } from '../../../platform/refusal.ts';

/** Not 403, which would take the reader away from their form. */
export const conflict = (zh: string, en: string): Refusal =>
  new Refusal(codes.conflict, { zh, en });

export const taken = (field: string, zh: string, en: string): Refusal =>
  badField(field, { zh, en }, codes.conflict);

export const usernameTaken = (): Refusal =>
  taken('username', '该用户名已被使用', 'That username is taken');

export const outdated = (): Refusal =>
  conflict(
    '其他人已修改了这条记录，请刷新后再改',
    'Someone else has changed this since you opened it; reload it first',
  );
