import { listContacts, revealContact } from '@evcs/contract/contacts';
import { getCalendar, policySections, policySettings } from '@evcs/contract/policy';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { CalendarPage } from './calendar-page.tsx';
import { ContactList } from './contact-list.tsx';
import { PolicyPage } from './policy-page.tsx';

const contact = {
  id: 'MA0000001',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  creditCode: null,
  contactName: '示例联系人',
  contactPhone: '100****0001',
  address: null,
};

export default {
  title: 'features/Policy',
  component: PolicyPage,
  beforeEach: serve(
    ...policySections.map(({ section, get }) =>
      answer(get, () => ({
        ...Object.fromEntries(
          Object.entries(policySettings[section]).map(([key, { standard }]) => [key, standard]),
        ),
        dueComplaint: 9,
        version: 2,
      })),
    ),
    answer(getCalendar, ({ year }) => [
      { day: `${year}-10-01`, kind: 'holiday' as const, name: '国庆节', isEdited: false },
    ]),
    answer(listContacts, () => ({ items: [contact], total: 1, totalCapped: false })),
    answer(revealContact, () => ({ contactPhone: '10000000001' })),
  ),
} satisfies Meta;

export const Rules: StoryObj = {
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('row', { name: /投诉/ })).toHaveTextContent('95');
    await userEvent.click(canvas.getAllByRole('button', { name: '编辑' })[0]!);
    await expect(await screen.findByRole('textbox', { name: /投诉/ })).toHaveValue('9');
  },
};

export const Calendar: StoryObj = {
  render: () => <CalendarPage />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByTitle(/10-01 国庆节/));
    await expect(await screen.findByRole('textbox', { name: '节假日名称' })).toHaveValue('国庆节');
  },
};

export const Contacts: StoryObj = {
  render: () => <ContactList />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /完整/ }));
    await expect(await canvas.findByText('10000000001')).toBeVisible();
  },
};
