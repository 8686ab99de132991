import { getImport, type ImportDetail, listImports, previewImport } from '@evcs/contract/imports';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ImportPage } from './import-page.tsx';

export default { title: 'imports/Import', component: ImportPage } satisfies Meta;

const record: ImportDetail = {
  id: '1',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  kind: 'orders',
  fileName: '六月订单.csv',
  state: 'checked',
  sentBy: 'admin',
  fromCommandLine: false,
  createdAt: '2026-07-01T10:00:00+08:00',
  read: 1200,
  created: 1190,
  updated: 0,
  unchanged: 9,
  rejected: 1,
  warnings: 0,
  withdrawn: null,
  withdrawable: false,
  withdrawnBy: null,
  withdrawalReason: null,
  options: {},
  hasFile: true,
  progress: null,
  failure: null,
  rejectedRows: [{ sheet: null, line: 7, column: '电量', value: '约10', cause: '不是数字' }],
  warningRows: [],
};

const beforeEach = serve(
  answer(listImports, () => ({ items: [record], total: 1, totalCapped: false })),
  answer(getImport, () => record),
  answer(previewImport, () => ({
    line: 1,
    isText: true,
    fields: [{ name: 'energy', label: '充电量', units: ['wh', 'kwh'] }],
    columns: [{ header: '电量', key: '电量', samples: ['12.5'], field: 'energy', unit: 'kwh' }],
    problems: [],
  })),
  ...sampleAnswers(),
);

export const History: StoryObj = {
  beforeEach,
  play: async ({ canvas }) => expect(await canvas.findByText(record.fileName)).toBeVisible(),
};

export const BackFromTheCheck: StoryObj = {
  parameters: { frame: { query: { id: '1' } } },
  beforeEach,
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('不是数字')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '返回核对列' }));
    await expect(await canvas.findByDisplayValue('kWh')).toBeVisible();
  },
};
