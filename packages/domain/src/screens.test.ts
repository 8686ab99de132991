import { expect, test } from 'vitest';
import { at, defineConsole, menu, screen } from './screens.ts';

const title = { zh: '通知', en: 'Notices' };
const panel = async () => (_props: { notice: string }) => null;
const list = screen({ key: 'list', title, buttons: ['user:edit'], load: async () => () => null });
const detail = screen({
  key: 'detail',
  title,
  parent: list,
  showsRecord: true,
  load: async () => (_slots: { Panel: (props: { notice: string }) => null }) => null,
});
const placedDetail = at('detail', detail, { slots: { Panel: panel } });

test('a tree becomes plain routes, and a detail highlights its list wherever that is', () => {
  const { routes, pages } = defineConsole([
    menu('/top', {}, [placedDetail, at('a/list', list, { buttons: ['role:edit'] })]),
  ]);
  const titles = { title: '通知', titleEn: 'Notices' };
  expect(routes).toStrictEqual([
    {
      path: '/top',
      component: 'Layout',
      meta: { levelHidden: true },
      children: [
        {
          path: 'detail',
          component: 'detail',
          meta: { ...titles, hidden: true, dynamicNewTab: true, activeMenu: '/top/a/list' },
        },
        { path: 'a/list', component: 'list', meta: { ...titles, buttons: ['role:edit'] } },
      ],
    },
  ]);
  expect(pages.detail).toEqual({ load: detail.load, slots: { Panel: panel } });
});

test('a key that is placed twice is refused', () => {
  expect(() => defineConsole([at('/a', list), at('/b', list)])).toThrow('the key list');
});

test('a detail without its list is refused, and one without its panel does not compile', () => {
  // @ts-expect-error The slot `Panel` is not filled.
  expect(() => defineConsole([at('/detail', detail)])).toThrow('detail is placed without list');
});
