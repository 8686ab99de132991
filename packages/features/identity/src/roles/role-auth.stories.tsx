import { getPermissionTree, listRoles, type PermissionNode } from '@evcs/contract/roles';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RoleAuth } from './role-auth.tsx';

export default { title: 'features/Role authorisation', component: RoleAuth } satisfies Meta;

const node = (
  type: PermissionNode['type'],
  title: string,
  needs: string[],
  ...children: PermissionNode[]
): PermissionNode => ({
  id: title,
  type,
  title,
  needs,
  grantable: true,
  children,
});

const role = {
  id: 'clerk',
  audience: 'operations' as const,
  name: '示例角色',
  description: null,
  builtIn: false,
  permissions: [],
  userCount: 0,
  version: 1,
};

export const AButtonBringsItsScreen: StoryObj = {
  beforeEach: serve(
    answer(listRoles, () => ({ items: [role], total: 1, totalCapped: false })),
    answer(getPermissionTree, () => [
      node(
        'M',
        '系统管理',
        [],
        node(
          'C',
          '用户管理',
          ['user:read'],
          node('F', '重置密码', ['user:read', 'user:reset-password']),
        ),
        node('C', '系统日志', ['audit:read']),
      ),
    ]),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('checkbox', { name: '重置密码' }));
    const box = (name: string) => canvas.getByRole('checkbox', { name });
    await expect(box('用户管理')).toBeChecked();
    await expect(box('系统管理')).toBePartiallyChecked();

    await userEvent.click(box('用户管理'));
    await expect(box('重置密码')).not.toBeChecked();
    await userEvent.click(box('系统管理'));
    await expect(canvas.getAllByRole('checkbox', { checked: true })).toHaveLength(4);
  },
};
