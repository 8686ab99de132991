export { ApiError } from './api-error.ts';
export { call, type CallOptions, newAttempt, send } from './call.ts';
export { createQueryClient, queryFor } from './queries.ts';
export { type ClientSettings, configureClient, fileUrl } from './settings.ts';
export { encryptCredentials } from './sign-in.ts';
export { tokenStore } from './token-store.ts';
export { download } from './download.ts';
export { watch } from './watch.ts';
export { toBase64 } from './to-base64.ts';
