import { listOwners, type Owner } from '@evcs/contract/owners';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { OwnerList } from './owner-list.tsx';

export default { title: 'features/Owner list', component: OwnerList } satisfies Meta;

const common = { version: 1, operatorId: 'MA0000001', operatorName: '示例运营商' };
const owners: Owner[] = [
  {
    ...common,
    id: '1',
    code: 'MB7654321',
    name: '示例能源公司',
    creditCode: '913300000000000090',
    stations: 12,
    editable: true,
  },
  {
    ...common,
    id: '2',
    code: '999999999',
    name: '个人',
    creditCode: null,
    stations: 3,
    editable: false,
  },
];

export const Filtered: StoryObj = {
  beforeEach: serve(
    answer(listOwners, ({ owner }) => {
      const items = owners.filter(({ code }) => !owner || code === owner);
      return { items, total: items.length, totalCapped: false };
    }),
    ...sampleAnswers(),
  ),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('row', { name: /个人/ })).toBeVisible();
    await userEvent.click(canvas.getByPlaceholderText('所属方'));
    await userEvent.click(await screen.findByRole('option', { name: '示例能源公司' }));
    await waitFor(() => expect(canvas.queryByRole('row', { name: /个人/ })).toBeNull());
    await expect(canvas.getByRole('row', { name: /示例能源公司/ })).toHaveTextContent('12');
  },
};
