import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { boundedQueue } from '../../platform/bounded-queue.ts';

/**
 * scrypt's N, r and p, which take 32 MB and about a tenth of a second. Each hash records its own cost, so
 * these can be raised later.
 */
const cost = [2 ** 15, 8, 1];
const keyBytes = 32;
/** Half of Node's four threads, which files and compression need too. */
const inTurn = boundedQueue({ running: 2, places: 32 });

const derive = (password: string, salt: Buffer, [N, r, p]: number[]): Promise<Buffer> =>
  inTurn(
    () =>
      new Promise((resolve, reject) => {
        scrypt(password.normalize(), salt, keyBytes, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  return ['scrypt', cost.join(), salt.toString('base64'), key.toString('base64')].join('$');
}

/** Checking against a missing hash takes just as long, so that the time does not reveal which accounts exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, parameters = cost.join(), salt = '', key] = hash?.split('$') ?? [];
  const derived = await derive(
    password,
    Buffer.from(salt, 'base64'),
    parameters.split(',').map(Number),
  );
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64'));
}

export const generatePassword = (): string => randomBytes(12).toString('base64url');
