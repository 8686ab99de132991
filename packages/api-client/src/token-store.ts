const key = 'token';

/**
 * This object is replaced at each sign-in and sign-out, but not by a token refresh, so a call can
 * tell that its session is over.
 */
let session = { ended: false };

export const currentSession = (): Readonly<typeof session> => session;

export const refreshToken = (token: string): void => sessionStorage.setItem(key, token);

export const tokenStore = {
  get: (): string | undefined => sessionStorage.getItem(key) ?? undefined,
  set: (token: string): void => {
    sessionStorage.setItem(key, token);
    session = { ended: false };
  },
  clear: (): void => {
    sessionStorage.removeItem(key);
    session = { ended: true };
  },
};
