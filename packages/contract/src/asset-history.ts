import {
  assetKinds,
  changeEvents,
  changeFields,
  changeSources,
  changeStates,
} from '@evcs/domain/register';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  day,
  dayRangeFilters,
  freeText,
  instant,
  kwh,
  namedRecord,
  nothing,
  operatorRef,
  place,
  rangeInOrder,
  reason,
  recordId,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const assetChange = z.object({
  id: recordId,
  kind: z.enum(assetKinds),
  asset: namedRecord.describe("A station's name, or a pile's or connector's id"),
  station: namedRecord,
  ...operatorRef,
  ...place,
  event: z.enum(changeEvents),
  field: z.enum(changeFields),
  before: z.string().nullable().describe('In words. Null is unknown'),
  after: z.string().nullable(),
  day: z.iso.date().describe('The first day on which it holds'),
  receivedAt: instant,
  source: z.enum(changeSources),
  state: z
    .enum(changeStates)
    .describe(
      '`filled` was unknown before, and holds for earlier days too. `waiting` is a changed in-service date',
    ),
  correctableUntil: z.iso
    .date()
    .nullable()
    .describe(
      'The day from which it held as it arrived. Null if it cannot be marked as a correction',
    ),
  decidedBy: z.string().nullable().describe('Only for those who may manage assets'),
  decidedAt: instant.nullable(),
  reason: freeText,
});
export type AssetChange = z.output<typeof assetChange>;

export const listAssetChanges = endpoint({
  method: 'GET',
  path: '/asset-changes',
  summary:
    "List changes to the register. `q` searches the station's name and id; `from` and `to` go by `day`",
  access: 'station:read',
  input: listInput(['day'], {
    ...whereFilters,
    ...dayRangeFilters,
    event: z.enum(changeEvents).optional(),
    kind: z.enum(assetKinds).optional(),
    state: z.enum(changeStates).optional(),
    station: recordId.optional().describe("A station's history, with that of its equipment"),
    pile: recordId.optional().describe("A pile's history, with that of its connectors"),
    connector: recordId.optional(),
  }).check(rangeInOrder),
  output: pageOf(assetChange).extend({
    totals: z.record(z.enum(changeEvents), z.int()).describe('How many of each event match'),
  }),
});

const correctFrom = day
  .optional()
  .describe('The first day on which the new value was true. Not needed for an in-service date');

const figures = z.object({
  stations: z.int(),
  piles: z.int(),
  connectors: z.int(),
  ratedKw: z.number(),
  orders: z.int(),
  energyKwh: kwh,
  totalAmount: yuan,
});

const correctionEffect = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  places: z
    .array(z.object({ ...place, before: figures, after: figures }))
    .describe(
      'The stations that it touches: what was in service on `from`, and the booked orders from `from` to `to`',
    ),
  ordersRecounted: z.int().describe('Orders that move to another place, type or station'),
  ordersHeld: z.int().describe('Orders whose energy is impossible at the corrected power'),
  ordersReleased: z.int().describe('Held orders that can now be booked'),
});
export type CorrectionEffect = z.output<typeof correctionEffect>;

export const previewCorrection = endpoint({
  method: 'GET',
  path: '/asset-changes/{id}/correction',
  summary: 'Which figures a correction would move. It changes nothing',
  access: 'station:manage',
  input: byId.extend({ from: correctFrom }),
  output: correctionEffect,
});

export const correctChange = endpoint({
  method: 'POST',
  path: '/asset-changes/{id}/correct',
  summary: 'Mark a change as a correction from an earlier day, or accept a changed in-service date',
  action: { zh: '更正设施历史', en: "Correct an asset's history" },
  access: 'station:manage',
  input: byId.extend({ from: correctFrom, reason }),
  output: correctionEffect,
});

export const dismissChange = endpoint({
  method: 'POST',
  path: '/asset-changes/{id}/dismiss',
  summary: 'Keep the stored in-service date. The same date is not asked about again',
  action: { zh: '不采纳投运日期变更', en: 'Dismiss a changed in-service date' },
  access: 'station:manage',
  input: byId.extend({ reason }),
  output: z.null(),
});

const retirement = z.object({
  id: recordId,
  ...operatorRef,
  askedAt: instant,
  stations: z.int(),
  piles: z.int().describe('Including those of the stations'),
  connectors: z.int().describe('Including those of the stations and piles'),
  allConnectors: z.int(),
});
export type Retirement = z.output<typeof retirement>;

export const listRetirements = endpoint({
  method: 'GET',
  path: '/retirements',
  summary: 'The complete pulls that omitted too much to be believed, and wait for confirmation',
  access: 'station:edit',
  input: nothing,
  output: z.array(retirement),
});

export const confirmRetirement = endpoint({
  method: 'POST',
  path: '/retirements/{id}/confirm',
  summary: 'Retire, from today, what that pull omitted and the operator has not listed since',
  action: { zh: '确认设施退出', en: 'Confirm that assets are retired' },
  access: 'station:edit',
  input: byId,
  output: z.null(),
});

export const assetChangeLabels = {
  after: { zh: '变更后', en: 'After' },
  asset: { zh: '设施', en: 'Asset' },
  before: { zh: '变更前', en: 'Before' },
  correctedBy: { zh: '更正人', en: 'Corrected by' },
  day: { zh: '生效日期', en: 'Holds from' },
  event: { zh: '变更类型', en: 'Change' },
  field: { zh: '变更项', en: 'What changed' },
  kind: { zh: '设施类别', en: 'Kind of asset' },
  receivedAt: { zh: '变更时间', en: 'Arrived' },
  source: { zh: '变更来源', en: 'Came by' },
} satisfies Labels;
