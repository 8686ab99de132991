import type { Endpoint, OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { isPermission, permissionProfiles, permissionsOfAudience } from '@evcs/domain/permissions';
import type { Language, Text } from '@evcs/domain/text';
import { authenticate, type Caller } from '../../modules/identity/authenticate.ts';
import { auditedOnce } from '../../platform/idempotency.ts';
import { parseInput } from '../../platform/parse-input.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { type Actor, audited } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';

/** A request, before anything in it is trusted. */
export interface Arrival extends Services {
  audience: Audience;
  language: Language;
  address: string;
  token: string;
  idempotencyKey?: string;
  input: unknown;
  /** Tells the port whose call it is. That may refuse it, as one too many. */
  onSignedIn: (accountId: number) => void;
}

interface PublicCall<Declared extends Endpoint> extends Arrival {
  input: ParsedInputOf<Declared>;
}

export interface Call<Declared extends Endpoint> extends PublicCall<Declared> {
  caller: Caller;
  viewer: Viewer;
  actor: Actor;
}

export interface ApiRoute {
  endpoint: Endpoint;
  answer: (arrival: Arrival) => Promise<unknown>;
}

export type SignedInEndpoint = Endpoint & {
  access: Exclude<Endpoint['access'], 'public' | 'gateway'>;
};

type Answer<Declared extends Endpoint> = OutputOf<Declared> | Promise<OutputOf<Declared>>;

export const publicRoute = <Declared extends Endpoint & { access: 'public' }>(
  endpoint: Declared,
  handle: (call: PublicCall<Declared>) => Answer<Declared>,
): ApiRoute => ({
  endpoint,
  answer: async (arrival) =>
    handle({ ...arrival, input: parseInput<Declared['input']>(endpoint.input, arrival.input) }),
});

/** The caller is known and permitted before the input is so much as checked. */
export async function admit<Declared extends SignedInEndpoint>(
  endpoint: Declared,
  arrival: Arrival,
): Promise<Call<Declared>> {
  const { db, audience, address, language } = arrival;
  const caller = await authenticate(db, audience, arrival.token, arrival.now());
  arrival.onSignedIn(caller.accountId);
  requireAccess(caller, endpoint);
  return {
    ...arrival,
    caller,
    viewer: { scope: caller.scope, permissions: caller.permissions, language },
    actor: { accountId: caller.accountId, username: caller.username, audience, address },
    input: parseInput<Declared['input']>(endpoint.input, arrival.input),
  };
}

export const route = <Declared extends SignedInEndpoint>(
  endpoint: Declared,
  handle: (call: Call<Declared>) => Answer<Declared>,
): ApiRoute => ({ endpoint, answer: async (arrival) => handle(await admit(endpoint, arrival)) });

/** A route that changes something. It runs in one transaction, which the audit trail records. */
export const command = <Declared extends SignedInEndpoint & { action: Text }>(
  endpoint: Declared,
  handle: (call: Omit<Call<Declared>, 'db'> & { tx: Tx }) => Answer<Declared>,
): ApiRoute =>
  route(endpoint, async (call) => {
    const { id } = call.input;
    const deed = {
      actor: call.actor,
      action: endpoint.action,
      subject: typeof id === 'string' ? id : undefined,
    };
    const work = async (tx: Tx) => handle({ ...call, tx });
    const isKeyed = endpoint.movesMoney === true || (endpoint.movesMoney && call.idempotencyKey);
    if (!isKeyed) return audited(call, deed, work);
    return (await auditedOnce(call, deed, attemptOf(endpoint, call), work)).answer;
  });

/** What tells a repeat of a call that moves money from a new one. */
export const attemptOf = <Declared extends Endpoint>(
  { path }: Declared,
  { caller, idempotencyKey, input }: Call<Declared>,
) => ({ accountId: caller.accountId, key: idempotencyKey, request: [path, input] });

function requireAccess({ permissions }: Caller, { access }: SignedInEndpoint): void {
  if (access === 'signed-in' || permissions.includes(access)) return;
  const { zh, en } = permissionProfiles[access].label;
  throw new Refusal(codes.forbidden, {
    zh: `没有“${zh}”权限`,
    en: `You lack the permission “${en}”`,
  });
}

/** A port does not even have the routes that none of its accounts could call. */
export function isServedTo(audience: Audience, { access, audiences }: Endpoint): boolean {
  if (audiences) return audiences.includes(audience);
  return !isPermission(access) || permissionsOfAudience(audience).includes(access);
}
