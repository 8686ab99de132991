import { defaultLanguage, type Language, type Text } from '@evcs/domain/text';
import type { ApiError } from './api-error.ts';

export interface ClientSettings {
  baseUrl: string;
  /** Takes the place of `/upload` in the paths of the calls that send a file. */
  uploadPath: string;
  /** What a stored file's relative URL is resolved against. */
  fileBaseUrl: string;
  timeoutMs: number;
  /** Bodies are forms when this is `application/x-www-form-urlencoded`, and otherwise JSON. */
  contentType: string;
  /** A call whose URL contains one of these shows the loading overlay. */
  loadingUrls: readonly string[];
  /** The private RSA key, for a server that encrypts the `data` of its answers. */
  responseKey: string;
  language: () => Language;
  /** Called once, after the token is dropped, however many calls were refused. */
  onSignedOut: (error: ApiError) => void;
  onForbidden: (error: ApiError) => void;
  onLoading: (active: boolean) => void;
}

const ignore = () => {};

export const settings: ClientSettings = {
  baseUrl: '/api',
  uploadPath: '/upload',
  fileBaseUrl: '',
  timeoutMs: 30_000,
  contentType: 'application/json',
  loadingUrls: [],
  responseKey: '',
  language: () => defaultLanguage,
  onSignedOut: ignore,
  onForbidden: ignore,
  onLoading: ignore,
};

/** A setting that is left out, or undefined, keeps its value. */
export function configureClient(changes: Partial<ClientSettings>): void {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  Object.assign(settings, Object.fromEntries(given));
}

export const say = (text: Text): string => text[settings.language()];

/** Where a picture that the server names is found. A whole URL stays as it is. */
export const fileUrl = (path: string): string =>
  URL.canParse(path) || !settings.fileBaseUrl
    ? path
    : `${settings.fileBaseUrl.replace(/\/$/, '')}/${path.replace(/^\//, '')}`;
