const long = (length: number): string => 'x'.repeat(length);
const many = <Item>(length: number, item: Item): Item[] => Array.from({ length }, () => item);
const range = (period: string, from: string) =>
  `/stats?period=${period}&from=${from}&to=2026-01-01`;
const file = { operatorId: 'MA0000001', kind: 'orders', fileName: 'orders.csv' };
const status = { ConnectorStatusInfo: { ConnectorID: 'C1', Status: 1 } };
const regions = { kind: 'regions', regionCodes: many(301, '330100') };

export const gatewayToken = 'a-gateway-token-for-fault-tests';

/** A call beyond each of the API's limits, and its refusal: the code, and the words that name the limit. */
export const beyondApiLimits: [
  limit: string,
  call: string,
  body: object | string | undefined,
  code: number,
  words: string,
][] = [
  ['a body', 'POST /members', { name: long(2 ** 20) }, 413, 'too large'],
  [
    'a body that is all nesting',
    'POST /members',
    '['.repeat(500_000) + ']'.repeat(500_000),
    400,
    'JSON object',
  ],
  ['a page', 'GET /stations?pageSize=201', undefined, 400, '200'],
  ['a name', 'POST /members', { name: long(1_000_000), phone: '13800000001' }, 400, '50'],
  [
    'an amount',
    'POST /members/1/recharges',
    { amount: '1000000.01', payMethod: 1, reference: 'R' },
    400,
    '1,?000,?000',
  ],
  [
    'a password',
    'POST /comm/user/login',
    { username: 'admin', password: long(1_000_000) },
    400,
    'password',
  ],
  ['an announcement', 'POST /announcements', { title: '示例', body: long(20_001) }, 400, '20,?000'],
  ['a picture', 'PUT /upload/avatar', { picture: 'AAAA'.repeat(100_000) }, 413, '256'],
  ['regions in a scope', 'POST /users', { scope: regions }, 400, '300'],
  ["an account's roles", 'POST /users', { roles: many(21, 'admin') }, 400, '20'],
  ['statistics by hour', `GET ${range('hour', '2025-10-01')}`, undefined, 400, '62'],
  ['statistics by day', `GET ${range('day', '2022-01-01')}`, undefined, 400, '1,?100'],
  ['statistics by week', `GET ${range('week', '2015-01-01')}`, undefined, 400, '3,?660'],
  [
    'days of availability',
    'GET /availability?from=2024-01-01&to=2026-01-01',
    undefined,
    400,
    '366',
  ],
  ['a file to import', 'POST /imports', { ...file, fileBytes: 2 ** 28 + 1 }, 400, '256'],
  [
    'a piece of it',
    'POST /upload/import-piece',
    { id: '1', position: 0, content: 'AAAA'.repeat(200_000) },
    400,
    'content',
  ],
  ['vehicle reports', 'POST /gateway/vehicles', { reports: many(300_000, {}) }, 400, '2,?000'],
];

const check = {
  CheckOrderSeq: 'K1',
  StartTime: '2026-01-01 00:00:00',
  EndTime: '2026-01-02 00:00:00',
  OrderCount: 1,
  TotalOrderPower: 1,
  TotalOrderMoney: 1,
};

/** The same for the feed, with each payload before it is sealed. */
export const beyondFeedLimits = [
  ['a body', 'notification_stationStatus', long(2 ** 20), '1048576'],
  ['a batch', 'notification_stationStatus', JSON.stringify(many(1001, status)), '1,?000'],
  ['nesting', 'notification_stationStatus', '['.repeat(700_000), '16'],
  [
    'a list',
    'check_charge_orders',
    JSON.stringify({ ...check, ChargeOrders: many(200_000, {}) }),
    '10,?000',
  ],
  [
    'an id',
    'notification_stationStatus',
    JSON.stringify({ ConnectorID: long(65), Status: 1 }),
    'ConnectorID',
  ],
] as const;
