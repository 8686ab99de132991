import type { Text } from '@evcs/domain/text';
import { dayMs } from '@evcs/domain/time';
import { type Config, isLevelThree } from '../../platform/config.ts';
import type { Row } from '../../platform/db/tables.ts';
import { badField } from '../../platform/refusal.ts';
import { verifyPassword } from './passwords.ts';

const classes = [/\p{Ll}/u, /\p{Lu}/u, /\p{N}/u, /[^\p{Ll}\p{Lu}\p{N}]/u];

export function describeRules({
  EVCS_PASSWORD_LENGTH: length,
  EVCS_PASSWORD_CLASSES: kinds,
}: Config): Text {
  if (kinds === 1) return { zh: `至少 ${length} 个字符。`, en: `${length} characters or more.` };
  return {
    zh: `至少 ${length} 个字符，包含大写字母、小写字母、数字、符号中的至少 ${kinds} 类，且不含用户名。`,
    en: `${length} characters or more, with ${kinds} of: capitals, small letters, digits and symbols. It must not hold the username.`,
  };
}

function isStrong(
  { EVCS_PASSWORD_LENGTH: length, EVCS_PASSWORD_CLASSES: kinds }: Config,
  username: string,
  password: string,
): boolean {
  const holdsName = kinds > 1 && password.toLowerCase().includes(username.toLowerCase());
  return (
    password.length >= length &&
    classes.filter((kind) => kind.test(password)).length >= kinds &&
    !holdsName
  );
}

export function requireStrong(
  config: Config,
  username: string,
  password: string,
  field = 'password',
): void {
  const { zh, en } = describeRules(config);
  if (!isStrong(config, username, password))
    throw badField(field, {
      zh: `密码不符合要求：${zh}`,
      en: `The password is too weak. It needs ${en}`,
    });
}

/** The present password counts as one of those that are remembered. */
export async function requireUnused(
  { EVCS_PASSWORD_HISTORY: kept }: Config,
  { passwordHash, earlierPasswordHashes }: Row<'accounts'>,
  password: string,
): Promise<void> {
  for (const hash of [passwordHash, ...earlierPasswordHashes].slice(0, kept)) {
    if (await verifyPassword(password, hash))
      throw badField('newPassword', {
        zh: `不能使用最近 ${kept} 次用过的密码`,
        en: `It must differ from your last ${kept} passwords`,
      });
  }
}

/** Only a sign-in sees the password, so only it can judge one that was set under laxer rules. */
export function mustChange(
  config: Config,
  account: Row<'accounts'>,
  password: string,
  now: Date,
): boolean {
  const age = now.getTime() - (account.passwordSetAt ?? account.createdAt).getTime();
  const isExpired = config.EVCS_PASSWORD_DAYS > 0 && age > config.EVCS_PASSWORD_DAYS * dayMs;
  return (
    isExpired ||
    !isStrong(config, account.username, password) ||
    (isLevelThree(config) && account.isPasswordGiven)
  );
}
