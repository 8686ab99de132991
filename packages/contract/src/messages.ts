import { findingDays, messageDirections, messageResults } from '@evcs/domain/messages';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  dayRangeFilters,
  instant,
  operatorId,
  operatorRef,
  rangeInOrder,
  recordId,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const direction = z.enum(messageDirections);
const result = z.enum(messageResults);
const interfaceName = z.string().trim().max(64).describe('As the wire names it');

export const message = z.object({
  id: recordId,
  time: instant,
  direction,
  operatorId: z.string().nullable().describe('Null when it names no known operator'),
  operatorName: z.string().nullable(),
  verified: z.boolean().describe('False when no signature shows that this operator sent it'),
  interface: interfaceName,
  result,
  ret: z.number().nullable(),
  cause: z.string().nullable(),
  durationMs: z.int(),
  address: z.string().nullable().describe("The caller's address, or the URL that was called"),
  orderNo: z.string().nullable().describe('Of its first payload'),
  connectorId: z.string().nullable().describe('Of its first payload'),
  replayable: z.boolean(),
  replayTime: instant.nullable(),
});
export type Message = z.output<typeof message>;

const finding = z.object({
  kind: z.string(),
  field: z.string(),
  title: z.string(),
  mend: z.string(),
  example: z.string(),
  serious: z
    .boolean()
    .describe('Data was lost, or is unknown or doubtful; not only its form is off'),
});
export type Finding = z.output<typeof finding>;

export const listMessages = endpoint({
  method: 'GET',
  path: '/messages',
  summary: 'List protocol messages. `q` is a whole order number, connector id or station id',
  access: 'message:read',
  input: listInput(['time'], {
    ...dayRangeFilters,
    operatorId: operatorId.optional(),
    direction: direction.optional(),
    interface: interfaceName.optional(),
    result: z.enum([...messageResults, 'heldOrConflict']).optional(),
  }).check(rangeInOrder),
  output: pageOf(message),
});

export const getMessage = endpoint({
  method: 'GET',
  path: '/messages/{id}',
  summary: 'One message, with its findings and its masked payloads',
  access: 'message:read',
  input: byId,
  output: message.extend({
    findings: z.array(finding),
    payloads: z
      .object({ request: z.string().nullable(), reply: z.string().nullable() })
      .nullable()
      .describe('Null without the permission message:payload'),
  }),
});

export const replayMessage = endpoint({
  method: 'POST',
  path: '/messages/{id}/replay',
  summary: 'Handle a refused message again. It answers 409, with the cause, if it is still refused',
  action: { zh: '重放报文', en: 'Replay a message' },
  access: 'message:replay',
  input: byId,
  output: z.object({ result }),
});

const countedFinding = finding.extend({
  id: recordId,
  ...operatorRef,
  interface: interfaceName
    .nullable()
    .describe('Only for an unread field, or a sign of another dialect'),
  count: z.int(),
  lastSeen: instant,
});
export type CountedFinding = z.output<typeof countedFinding>;

export const listFindings = endpoint({
  method: 'GET',
  path: '/findings',
  summary: `List the data-quality findings of the last ${findingDays} days, the serious ones first`,
  access: 'message:read',
  input: listInput(['count', 'lastSeen'], {
    operatorId: operatorId.optional(),
    group: z
      .enum(['deviations', 'otherDialect', 'unreadFields'])
      .optional()
      .describe(
        "Only `unreadFields` also has the standard's own fields that the platform has no use for",
      ),
  }),
  output: pageOf(countedFinding).extend({
    totals: z
      .object({ received: z.int(), refused: z.int(), held: z.int(), booked: z.int() })
      .describe('Of the messages and bills that operators sent in those days'),
  }),
});

export const maxCheckedLength = 200_000;

export const checkMessage = endpoint({
  method: 'POST',
  path: '/links/{id}/check-message',
  summary: "Explain why a request to the platform fails, with this operator's keys",
  action: { zh: '校验报文', en: 'Check a message' },
  // The checker decrypts any message, so using it needs the same permission as reading the keys.
  access: 'link:keys',
  input: byId.extend({
    body: z.string().trim().min(1).max(maxCheckedLength),
    interface: interfaceName.optional(),
  }),
  output: z.object({
    ok: z.boolean(),
    steps: z.array(
      z.object({
        step: z.enum(['envelope', 'signature', 'cipher', 'payload']),
        ok: z.boolean(),
        text: z.string(),
      }),
    ),
    plaintext: z.string().nullable().describe('Masked'),
    findings: z.array(finding),
  }),
});

export const messageLabels = {
  interface: { zh: '接口', en: 'Interface' },
  peerAddress: { zh: '对方地址', en: "Peer's address" },
} satisfies Labels;
