import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { recordId, whereFilters } from './base/fields.ts';

const watching = {
  method: 'GET',
  input: z.object({ ...whereFilters, station: recordId.optional().describe("A station's `id`") }),
  output: z
    .unknown()
    .describe(
      '`ready`, then `changed` whenever it is worth asking again. It ends within a minute.',
    ),
  streams: ['text/event-stream'],
} as const;

export const watchConnectors = endpoint({
  ...watching,
  path: '/live/connectors',
  summary: "Server-sent events on changes of connectors' states",
  access: 'station:read',
});

export const watchOrders = endpoint({
  ...watching,
  path: '/live/orders',
  summary: 'Server-sent events on changes of orders',
  access: 'order:read',
});

export const watchEquipmentAlarms = endpoint({
  ...watching,
  path: '/live/equipment-alarms',
  summary: 'Server-sent events on equipment alarms that are raised or cleared',
  access: 'equipment-alarm:read',
});
