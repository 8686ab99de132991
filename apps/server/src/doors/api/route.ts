import type { Endpoint, OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { isPermission, permissionProfiles, permissionsOfAudience } from '@evcs/domain/permissions';
import type { Language, Text } from '@evcs/domain/text';
import { authenticate, type Caller } from '../../modules/identity/authenticate.ts';
import { type Attempt, auditedOnce, auditedOnceIfKeyed } from '../../platform/idempotency.ts';
import { parseInput } from '../../platform/parse-input.ts';
import { Refusal, StaleVersion } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { type Actor, audited, type Deed } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import * as z from 'zod';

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
  /** It honours `Idempotency-Key`. */
  takesKey?: true;
  /** It answers a stale `version` with the record as it stands. */
  isEdit?: true;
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

type LoggedEndpoint = SignedInEndpoint & { action: Text };
type CallInTransaction<Declared extends Endpoint> = Omit<Call<Declared>, 'db'> & { tx: Tx };

function deedOf<Declared extends LoggedEndpoint>(endpoint: Declared, call: Call<Declared>): Deed {
  const { id } = call.input;
  const subject = typeof id === 'string' ? id : undefined;
  return { actor: call.actor, action: endpoint.action, subject };
}

/** What tells a repeat of a call from a new one. */
export const attemptOf = (
  { path, secretIn }: Endpoint,
  {
    caller,
    idempotencyKey,
    input,
  }: Pick<Arrival, 'idempotencyKey' | 'input'> & { caller?: Caller },
): Attempt => ({
  accountId: caller?.accountId ?? 0,
  key: idempotencyKey,
  request: [path, input],
  secretIn,
});

/** Marks a route whose own handler honours `Idempotency-Key`, with `attemptOf`. */
export const keyed = (apiRoute: ApiRoute): ApiRoute => ({ ...apiRoute, takesKey: true });

async function runCommand<Declared extends LoggedEndpoint>(
  endpoint: Declared,
  call: Call<Declared>,
  handle: (call: CallInTransaction<Declared>) => Answer<Declared>,
): Promise<OutputOf<Declared>> {
  const [deed, attempt] = [deedOf(endpoint, call), attemptOf(endpoint, call)];
  // Parsing drops what the contract does not declare, so that none of it is kept with the key.
  const work = async (tx: Tx) =>
    z.parse<Declared['output']>(endpoint.output, await handle({ ...call, tx }));
  if (!endpoint.movesMoney) return auditedOnceIfKeyed(call, deed, attempt, work);
  return (await auditedOnce(call, deed, attempt, work)).answer;
}

/**
 * A route that changes something. It runs in one transaction, which the audit trail records, and
 * once for each `Idempotency-Key`.
 */
export const command = <Declared extends LoggedEndpoint>(
  endpoint: Declared,
  handle: (call: CallInTransaction<Declared>) => Answer<Declared>,
): ApiRoute => keyed(route(endpoint, (call) => runCommand(endpoint, call, handle)));

/**
 * A command that saves a form over a record. `save` refuses a stale `version`, and the refusal then
 * carries what `read` finds, so that the caller can see what changed.
 */
export const editRoute = <Declared extends LoggedEndpoint>(
  endpoint: Declared,
  {
    save,
    read,
  }: {
    save: (call: CallInTransaction<Declared>) => Answer<Declared>;
    read: (call: Call<Declared>) => Promise<{ version: number }>;
  },
): ApiRoute => ({
  ...route(endpoint, async (call) => {
    try {
      return await runCommand(endpoint, call, save);
    } catch (error) {
      if (error instanceof StaleVersion) {
        const stored = new Map(Object.entries(await read(call)));
        const fields = Object.keys(endpoint.input.shape).filter((field) => stored.has(field));
        error.current = Object.fromEntries(
          fields.map((field) => [field, stored.get(field) ?? null]),
        );
      }
      throw error;
    }
  }),
  takesKey: true,
  isEdit: true,
});

/** A route that shows something secret. Each call is in the audit trail, and no answer is kept. */
export const revealRoute = <Declared extends LoggedEndpoint>(
  endpoint: Declared,
  handle: (call: CallInTransaction<Declared>) => Answer<Declared>,
): ApiRoute =>
  route(endpoint, (call) =>
    audited(call, deedOf(endpoint, call), async (tx) => handle({ ...call, tx })),
  );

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
