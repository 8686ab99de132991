import { codes } from '@evcs/contract/envelope';
import { badField, conflict, type Refusal } from '../../../platform/refusal.ts';

export const taken = (field: string, zh: string, en: string): Refusal =>
  badField(field, { zh, en }, codes.conflict);

export const usernameTaken = (): Refusal =>
  taken('username', '该用户名已被使用', 'That username is taken');

export const outdated = (): Refusal =>
  conflict({
    zh: '其他人已修改了这条记录，请刷新后再改',
    en: 'Someone else has changed this since you opened it; reload it first',
  });
