import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { day, instant, nothing, operatorId, operatorRef, place, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { toDo } from './to-do.ts';
import { rangeUsage } from './usage.ts';
import { liveCounts } from './equipment.ts';
import { ratio } from './stats.ts';

const count = z.int().nullable();

export const getWorkbench = endpoint({
  method: 'GET',
  path: '/workbench',
  summary: "What waits for staff, and today's figures",
  access: 'alarm:read',
  input: nothing,
  output: z.object({
    toDo,
    today: z.iso.date(),
    usage: rangeUsage,
    onWeekAgo: z
      .object({ orders: ratio, energyKwh: ratio, totalAmount: ratio })
      .describe("Today's whole hours against the same hours seven days before"),
    onlineRate: z.number().nullable(),
    connectors: liveCounts,
  }),
});

/**
 * Messages count on the day they arrived. The counts are null for a scope of regions, because a
 * message has no region.
 */
const messageCounts = { received: count, refused: count, held: count, booked: count };

const againstWeekAgo = {
  orders: z.int().describe('Booked orders that ended on the day'),
  weekAgo: z.int().describe('The same, seven days before. For today, up to this time of day'),
  change: z.number().nullable().describe('-0.5 is half as many'),
};

const feed = z.object({
  id: recordId,
  ...operatorRef,
  frozen: z.boolean(),
  sendsFiles: z.boolean(),
  dataUpTo: day.nullable().describe('Of one that sends files: the day of its latest order'),
  isSilent: z.boolean().describe('Its feed has sent statuses, but none for three hours'),
  lastStatusAt: instant.nullable(),
  lastBillAt: instant.nullable().describe('When it arrived'),
  ...messageCounts,
  ...againstWeekAgo,
  lostStations: z.int(),
});
export type Feed = z.output<typeof feed>;

export const listFeeds = endpoint({
  method: 'GET',
  path: '/workbench/feeds',
  summary:
    "The health of each live operator's feed or files on a day, by default today. The worst come first",
  access: 'alarm:read',
  input: listInput(['operator', 'refused', 'held', 'orders', 'change', 'lostStations'], {
    day: day.optional(),
  }),
  output: pageOf(feed),
});

export const getOwnFeed = endpoint({
  method: 'GET',
  path: '/workbench/own',
  summary:
    "The health of the caller's own feed or files today. Null for an account that is no live operator's",
  access: 'message:read',
  input: nothing,
  output: feed.nullable(),
});

const feedDay = z.object({ day: z.iso.date(), ...messageCounts, ...againstWeekAgo });
export type FeedDay = z.output<typeof feedDay>;

export const getFeedDays = endpoint({
  method: 'GET',
  path: '/workbench/days',
  summary: "An operator's last 14 days, the newest first",
  access: 'alarm:read',
  input: z.object({ operatorId }),
  output: z.object({ ...operatorRef, days: z.array(feedDay) }),
});

const stationHealth = z.enum(['lost', 'dropped', 'normal']);

const feedStation = z.object({
  id: recordId,
  stationId: z.string(),
  name: z.string(),
  ...place,
  health: stationHealth,
  ...againstWeekAgo,
  lastOrderAt: instant.nullable().describe('When its latest booked order ended'),
});
export type FeedStation = z.output<typeof feedStation>;

export const listFeedStations = endpoint({
  method: 'GET',
  path: '/workbench/stations',
  summary:
    "An operator's stations on a day, by default today. Those that lost their bills come first",
  access: 'alarm:read',
  input: listInput(['health', 'name', 'orders', 'weekAgo'], {
    operatorId,
    day: day.optional(),
    health: stationHealth.optional(),
  }),
  output: pageOf(feedStation),
});

export const feedLabels = {
  againstWeekAgo: { zh: '较上周同日', en: 'Against a week ago' },
  bills: { zh: '账单情况', en: 'Bills' },
  filesUpTo: { zh: '文件报至', en: 'Files up to' },
  lastOrder: { zh: '最近订单', en: 'Last order' },
  lastStatus: { zh: '最近状态', en: 'Last status' },
  ordersOfTheDay: { zh: '当日订单', en: 'Orders of the day' },
  stationsThatLostBills: { zh: '账单中断站点', en: 'Stations that lost bills' },
  weekAgo: { zh: '上周同日', en: 'A week ago' },
} satisfies Labels;
