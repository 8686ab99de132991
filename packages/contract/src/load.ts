import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOf } from './base/export.ts';
import { day, kwh, rangeInOrder } from './base/fields.ts';
import { statsFilters } from './stats.ts';

const load = z.object({
  energyKwh: kwh.nullable(),
  meanKw: z.number().nullable().describe('The energy ÷ the hours that the records cover'),
});
const byKindOfDay = load.extend({ workingDays: load, otherDays: load });

const question = z
  .object({ ...statsFilters, from: day.optional().describe('By default, 29 days before `to`') })
  .check(rangeInOrder);

export const getLoad = endpoint({
  method: 'GET',
  path: '/stats/load',
  summary: 'Energy by hour of day and by day, with each order spread evenly over its time',
  access: 'stats:read',
  input: question,
  output: z.object({
    items: z.array(byKindOfDay.extend({ hour: z.int() })).describe('24 hours, from 0'),
    totals: byKindOfDay,
    days: z.array(
      load.extend({
        day,
        isWorkingDay: z.boolean(),
        holiday: z.string().nullable().describe("A public holiday's name"),
      }),
    ),
  }),
});

export const exportLoad = endpoint({
  ...exportOf(getLoad),
  summary: 'The hours or the days of /stats/load, as a file',
  access: 'stats:read',
  input: question.safeExtend({
    format: z.enum(['csv', 'xlsx']).default('csv'),
    rows: z.enum(['items', 'days']).default('items'),
  }),
});

export const loadLabels = {
  holiday: { zh: '节假日', en: 'Holiday' },
  hour: { zh: '时段', en: 'Hour' },
  meanKw: { zh: '平均负荷', en: 'Mean load' },
  otherDays: { zh: '休息日', en: 'Other days' },
  workingDays: { zh: '工作日', en: 'Working days' },
} satisfies Labels;
