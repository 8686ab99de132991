import { expect, test } from 'vitest';
import { hitList, noticeList } from './response-schemas.ts';

test('notices may come bare or in a list, and the unreadable ones are left out', () => {
  const plain = { notice: '<b>Hello</b>', image: '/a.png', email: 'a@example.com' };
  expect(noticeList.parse([plain, null, { notice: 7 }])).toEqual({ items: [plain], total: 1 });
  expect(noticeList.parse({ list: [{ ...plain, id: 7, postedAt: 'today' }], total: 3 })).toEqual({
    items: [plain],
    total: 3,
  });
});

test.for([undefined, null, '', {}, { list: 'none' }])('%j is an empty list', (data) => {
  expect(noticeList.parse(data)).toEqual({ items: [], total: 0 });
});

test('a hit keeps only an address that is safe to open', () => {
  const { items } = hitList.parse([
    { value: 'Manual', url: 'https://example.com/' },
    { value: 'Script', url: 'javascript:void 0' },
  ]);
  expect(items.map(({ url }) => url)).toEqual(['https://example.com/', undefined]);
});
