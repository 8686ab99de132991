import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  addMenuLink,
  moveMenu,
  removeMenuLink,
  restoreMenus,
  updateMenu,
} from '@evcs/contract/menus';
import type { Audience } from '@evcs/domain/audiences';
import type { Insertable } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../../platform/refusal.ts';
import type { AccessManager } from '../access/manager.ts';
import { taken } from '../access/refusals.ts';
import { flatten, type MenuNode, readMenus } from './menu-tree.ts';

const maxLinks = 50;

/** Menus apply to everyone, so changing them needs the scope "everything". */
async function openMenus(tx: Tx, manager: AccessManager, audience: Audience) {
  if (manager.scope.kind !== 'everything') {
    throw conflict({
      zh: '菜单对所有用户生效，数据范围为“全部数据”才能调整',
      en: 'Menus apply to everyone, so changing them needs the scope “everything”',
    });
  }
  const top = await readMenus(tx, audience);
  const all = flatten(top);
  function find(id: string): MenuNode {
    const menu = all.find((candidate) => candidate.id === id);
    if (!menu) throw notFound();
    return menu;
  }
  return { top, all, find };
}

async function store(tx: Tx, row: Insertable<Tables['menus']>): Promise<void> {
  await tx
    .insertInto('menus')
    .values(row)
    .onConflict((existing) => existing.columns(['audience', 'path']).doUpdateSet(row))
    .execute();
}

const unlessDefault = <Value>(value: Value, standard: Value) => (value === standard ? null : value);

export async function editMenu(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof updateMenu>,
) {
  const { audience, id, title, titleEn, disabled } = input;
  const menu = (await openMenus(tx, manager, audience)).find(id);
  requireVersion(menu, input);
  const hidden = menu.type === 'F' ? undefined : input.hidden;
  if (
    (hidden || disabled) &&
    flatten([menu]).some(({ permission }) => permission === 'menu:edit')
  ) {
    throw conflict({
      zh: '不能隐藏或停用菜单管理本身，否则无人能够恢复',
      en: 'The menu screen itself cannot be hidden or disabled, or nobody could bring it back',
    });
  }
  const { defaults } = menu;
  await store(tx, {
    audience,
    path: id,
    // A link has no default to fall back on.
    title: menu.isLink ? title : unlessDefault(title, defaults.title),
    titleEn: menu.isLink ? titleEn : unlessDefault(titleEn, defaults.titleEn),
    hidden: unlessDefault(hidden, defaults.hidden),
    disabled,
    version: menu.version + 1,
  });
  return null;
}

export async function move(
  tx: Tx,
  manager: AccessManager,
  { audience, id, direction }: ParsedInputOf<typeof moveMenu>,
) {
  const { top, all, find } = await openMenus(tx, manager, audience);
  const menu = find(id);
  if (menu.type === 'F') throw conflict({ zh: '按钮没有顺序', en: 'Buttons have no order' });
  const siblings = all.find(({ children }) => children.includes(menu))?.children ?? top;
  const from = siblings.indexOf(menu);
  const to = Math.max(0, direction === 'up' ? from - 1 : from + 1);
  for (const [position, sibling] of siblings.toSpliced(from, 1).toSpliced(to, 0, menu).entries()) {
    await store(tx, { audience, path: sibling.id, position });
  }
  return null;
}

export async function addLink(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof addMenuLink>,
) {
  const { audience, parentId, url, title, titleEn } = input;
  const { all } = await openMenus(tx, manager, audience);
  if (parentId !== null && !all.some(({ id, type }) => id === parentId && type === 'M')) {
    throw badField('parentId', { zh: '该目录不存在', en: 'There is no such directory' });
  }
  if (all.some(({ id }) => id === url)) {
    throw taken('url', '菜单中已有该链接', 'The menu already has that link');
  }
  if (all.filter(({ isLink }) => isLink).length >= maxLinks) {
    throw conflict({
      zh: `每个平台最多 ${maxLinks} 个链接`,
      en: `A console can have at most ${maxLinks} links`,
    });
  }
  await store(tx, { audience, path: url, parentPath: parentId, title, titleEn });
  return null;
}

export async function removeLink(
  tx: Tx,
  manager: AccessManager,
  { audience, id }: ParsedInputOf<typeof removeMenuLink>,
) {
  if (!(await openMenus(tx, manager, audience)).find(id).isLink) {
    throw conflict({
      zh: '内置菜单不能删除，可以停用',
      en: 'A built-in entry cannot be removed, only disabled',
    });
  }
  await tx.deleteFrom('menus').where('audience', '=', audience).where('path', '=', id).execute();
  return null;
}

export async function restore(
  tx: Tx,
  manager: AccessManager,
  { audience, id }: ParsedInputOf<typeof restoreMenus>,
) {
  const { find } = await openMenus(tx, manager, audience);
  if (id !== undefined) {
    const { defaults, version } = find(id);
    return editMenu(tx, manager, { audience, id, version, ...defaults, disabled: false });
  }
  await tx.deleteFrom('menus').where('audience', '=', audience).execute();
  return null;
}
