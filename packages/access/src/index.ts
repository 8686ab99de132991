export { AccessProvider, Can, useAccess } from './access-provider.tsx';
export { type AccessGrants, hasAccess, type Requirement } from './has-access.ts';
