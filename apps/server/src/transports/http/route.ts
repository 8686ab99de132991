import type { Endpoint, OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { isPermission, permissionProfiles, permissionsOfAudience } from '@evcs/domain/permissions';
import type { Language, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { type Actor, type AuditAction, audited } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import { type Attempt, auditedOnce, auditedOnceIfKeyed } from '../../platform/idempotency.ts';
import { parseInput, Refusal, StaleVersion } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Caller, Viewer } from '../../platform/viewer.ts';

/** A request, before anything in it is trusted. */
export interface RequestContext extends Services {
  audience: Audience;
  language: Language;
  address: string;
  token: string;
  idempotencyKey?: string;
  input: unknown;
  /** Finds the account behind the token. A background call does not keep an idle sign-in alive. */
  signedInAs: (options?: { isBackground: boolean }) => Promise<Caller>;
}

interface PublicCall<Declared extends Endpoint> extends RequestContext {
  input: ParsedInputOf<Declared>;
}

export interface Call<Declared extends Endpoint> extends PublicCall<Declared> {
  caller: Caller;
  viewer: Viewer;
  actor: Actor;
}

export interface ApiRoute {
  endpoint: Endpoint;
  answer: (context: RequestContext) => Promise<unknown>;
  /** The route honours `Idempotency-Key`. */
  takesKey?: true;
  /** The route answers a stale `version` with the record's present values. */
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
  answer: async (context) =>
    handle({ ...context, input: parseInput<Declared['input']>(endpoint.input, context.input) }),
});

/** Authenticates the caller and checks the permission, before the input is even validated. */
export async function authorize<Declared extends SignedInEndpoint>(
  endpoint: Declared,
  context: RequestContext,
): Promise<Call<Declared>> {
  const { audience, address, language } = context;
  const caller = await context.signedInAs();
  requireAccess(caller, endpoint);
  return {
    ...context,
    caller,
    viewer: { scope: caller.scope, permissions: caller.permissions, language },
    actor: {
      accountId: caller.accountId,
      username: caller.username,
      audience,
      address,
      apiKey: caller.apiKey,
    },
    input: parseInput<Declared['input']>(endpoint.input, context.input),
  };
}

export const route = <Declared extends SignedInEndpoint>(
  endpoint: Declared,
  handle: (call: Call<Declared>) => Answer<Declared>,
): ApiRoute => ({
  endpoint,
  answer: async (context) => handle(await authorize(endpoint, context)),
});

type LoggedEndpoint = SignedInEndpoint & { action: Text };
type CallInTransaction<Declared extends Endpoint> = Omit<Call<Declared>, 'db'> & { tx: Tx };

function auditActionOf<Declared extends LoggedEndpoint>(
  endpoint: Declared,
  call: Call<Declared>,
): AuditAction {
  const { id } = call.input;
  const subject = typeof id === 'string' ? id : undefined;
  return { actor: call.actor, action: endpoint.action, subject };
}

/** Collects what distinguishes a repeated call from a new one. */
export const attemptOf = (
  { path, secretIn }: Endpoint,
  {
    caller,
    idempotencyKey,
    input,
  }: Pick<RequestContext, 'idempotencyKey' | 'input'> & { caller?: Caller },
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
  const [auditAction, attempt] = [auditActionOf(endpoint, call), attemptOf(endpoint, call)];
  // Parsing drops what the contract does not declare, so that none of it is kept with the key.
  const work = async (tx: Tx) =>
    z.parse<Declared['output']>(endpoint.output, await handle({ ...call, tx }));
  if (!endpoint.movesMoney) return auditedOnceIfKeyed(call, auditAction, attempt, work);
  return (await auditedOnce(call, auditAction, attempt, work)).answer;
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
    audited(call, auditActionOf(endpoint, call), async (tx) => handle({ ...call, tx })),
  );

function requireAccess({ permissions }: Caller, { access }: SignedInEndpoint): void {
  if (access === 'signed-in' || permissions.includes(access)) return;
  const { zh, en } = permissionProfiles[access].label;
  throw new Refusal(codes.forbidden, {
    zh: `没有“${zh}”权限`,
    en: `You lack the permission “${en}”`,
  });
}

/** A port registers only the routes that its accounts could call. */
export function isServedTo(audience: Audience, { access, audiences }: Endpoint): boolean {
  if (audiences) return audiences.includes(audience);
  return !isPermission(access) || permissionsOfAudience(audience).includes(access);
}
