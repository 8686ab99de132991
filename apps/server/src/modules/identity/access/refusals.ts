import { codes } from '@evcs/contract/envelope';
import { badField, type Refusal } from '../../../platform/refusal.ts';

export const taken = (field: string, zh: string, en: string): Refusal =>
  badField(field, { zh, en }, codes.conflict);

export const usernameTaken = (): Refusal =>
  taken('username', '该用户名已被使用', 'That username is taken');
