import type { Permission } from '@evcs/domain/permissions';
import type { Route } from '@evcs/domain/routes';
import * as z from 'zod';
import { routeDepthMax } from '../constants.ts';

// These schemas are looser than the contract, because other servers may send only some of the
// fields.

/** Many servers write an absent field as null. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

const text = optional(z.string());
const flag = optional(z.boolean());
const names = optional(z.array(z.coerce.string()));

export const userInfoSchema = z.object({
  userName: text,
  avatar: text,
  systemcode: text,
  roles: names,
  ability: names,
  permissions: names,
  accessStamp: text.catch(undefined),
  idleMinutes: z.number().optional().catch(undefined),
  scope: z.object({ name: z.string() }).optional().catch(undefined),
});

const meta = z.object({
  title: text,
  titleEn: text,
  icon: text,
  isCustomSvg: flag,
  hidden: flag,
  levelHidden: flag,
  noKeepAlive: flag,
  badge: optional(z.coerce.string()),
  dot: flag,
  target: text,
  roles: names,
  permission: optional(z.custom<Permission>((name) => typeof name === 'string')),
  activeMenu: text,
  dynamicNewTab: flag,
  noClosable: flag,
});

const routesUpTo = (depth: number): z.ZodType<Route[]> =>
  z.array(
    z.object({
      path: z.string(),
      name: text,
      component: text,
      redirect: text,
      meta: optional(meta),
      children: optional(depth > 1 ? routesUpTo(depth - 1) : z.array(z.never())),
    }),
  );

export const routesSchema = routesUpTo(routeDepthMax);

/** Adds the first invalid field to the message, to help whoever must fix the server. */
export function malformed(message: string, { issues }: z.ZodError): Error {
  const field = z.core.toDotPath(issues[0]?.path ?? []);
  return new Error(field ? `${message} (${field})` : message);
}
