import { ApiError } from '@evcs/api-client';
import { createDepartment, getDepartmentTree } from '@evcs/contract/departments';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DepartmentList } from './department-list.tsx';

export default { title: 'features/Departments', component: DepartmentList } satisfies Meta;

const common = { scopeName: '全部数据', userCount: 2, version: 1 };

export const ARefusedFormKeepsItsText: StoryObj = {
  beforeEach: serve(
    answer(getDepartmentTree, () => [
      {
        ...common,
        id: '1',
        parentId: null,
        name: '示例中心',
        fullName: '示例中心',
        scope: { kind: 'everything' as const },
      },
      {
        ...common,
        id: '2',
        parentId: '1',
        name: '运营部',
        fullName: '示例中心 / 运营部',
        scope: null,
      },
    ]),
    answer(createDepartment, () => {
      throw new ApiError(409, '同一上级下已有同名部门');
    }),
    ...sampleAnswers(0),
  ),
  async play({ canvas, userEvent }) {
    await expect((await canvas.findByText('运营部')).closest('tr')).toHaveTextContent(
      '全部数据 继承',
    );
    await userEvent.click(canvas.getByRole('button', { name: '新增部门' }));
    const name = canvas.getByRole('textbox', { name: '部门名称' });
    await userEvent.type(name, '示例中心');
    await userEvent.click(canvas.getByRole('button', { name: '保存' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('同名部门');
    await expect(name).toHaveValue('示例中心');
  },
};
