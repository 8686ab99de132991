const key = 'token';

/** Replaced at each sign-in and sign-out but not by a refresh, which tells a late answer apart. */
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
