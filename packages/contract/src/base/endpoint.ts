import type { Audience } from '@evcs/domain/audiences';
import type { Permission } from '@evcs/domain/permissions';
import type * as z from 'zod';
import type { Text } from '@evcs/domain/text';

/** What a sign-in may need after the password: a code, a new password, or setting up a second factor. */
export type SignInStep = 'code' | 'password' | 'enrol';

/** One call of the API. It gives the server's validation, its OpenAPI and the client's types. */
export interface Endpoint<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** The path below `/api`. A `{name}` in it is filled from that field of the input. */
  path: string;
  summary: string;
  /** The call's name in the system log. Every command has one. */
  action?: Text;
  /** Every command accepts an `Idempotency-Key` header. A command that moves money requires it. */
  movesMoney?: true;
  /** It may read a year of orders, so a client waits longer for it. */
  isSlow?: true;
  /**
   * Says which side carries a password or a key, which must not be stored with the `Idempotency-
   * Key`.
   */
  secretIn?: 'input' | 'output';
  /** `gateway` takes the vehicle gateway's token, and no account's. */
  access: Permission | 'signed-in' | 'gateway' | 'public';
  /** A sign-in that is not complete may make only the calls of its next step. */
  step?: SignInStep;
  /** The ports that serve it. By default, those whose accounts can have the access it needs. */
  audiences?: readonly Audience[];
  /** The fields that the path does not take are the query of a GET, and otherwise the body. */
  input: Input;
  /** The envelope's `data`. */
  output: Output;
  /** The media types of an answer that comes outside the envelope, as it is made. */
  streams?: readonly string[];
}

/** Keeps the literal types, so that a caller can name a call by its type without loading its schemas. */
export const endpoint = <const Declared extends Endpoint>(declared: Declared): Declared => declared;

/** What a caller sends. */
export type InputOf<Declared extends Endpoint> = z.input<Declared['input']>;
/** What the server's handler receives, checked and with its defaults. */
export type ParsedInputOf<Declared extends Endpoint> = z.output<Declared['input']>;
export type OutputOf<Declared extends Endpoint> = z.output<Declared['output']>;
